// A kernel asks the host for a number through pinned memory. With -DFIXED, the host answers before it synchronises.
struct Mailbox {
  int question, answer, is_asked, is_answered;
};

__global__ void ask(Mailbox *box, int *result) {
  box->question = 6;
  __threadfence_system();
  atomicExch_system(&box->is_asked, 1);
  while (atomicAdd_system(&box->is_answered, 0) == 0) {}
  __threadfence_system();
  *result = box->answer;
}

int main() {
  Mailbox *box;
  int *result;
  cudaMallocHost(&box, sizeof(Mailbox));
  cudaMallocManaged(&result, sizeof(int));
  *box = {};
  ask<<<1, 1>>>(box, result);
#ifndef FIXED
  cudaDeviceSynchronize();
#endif
  while (!__atomic_load_n(&box->is_asked, __ATOMIC_ACQUIRE)) {}
  box->answer = 7 * box->question;
  __atomic_store_n(&box->is_answered, 1, __ATOMIC_RELEASE);
  cudaDeviceSynchronize();
  printf("%d\n", *result);
}
