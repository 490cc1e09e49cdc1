// Advances particles that are stored as structures of six floats.
struct Particle {
  float x, y, z, vx, vy, vz;
};

extern "C" __global__ void advance(Particle *particles, float dt) {
  Particle &p = particles[blockIdx.x * blockDim.x + threadIdx.x];
  p.vz = fmaf(-9.8f, dt, p.vz);
  p.x = fmaf(p.vx, dt, p.x);
  p.y = fmaf(p.vy, dt, p.y);
  p.z = fmaf(p.vz, dt, p.z);
}
