// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef struct cusolverSpContext *cusolverSpHandle_t;

typedef struct csrcholInfo *csrcholInfo_t;

typedef struct csrcholInfoHost *csrcholInfoHost_t;

typedef struct csrqrInfo *csrqrInfo_t;

typedef struct csrqrInfoHost *csrqrInfoHost_t;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname cusolverSpSetStream cusolverSpSetStream_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

cusolverStatus_t cusolverSpCreate(cusolverSpHandle_t *object);
cusolverStatus_t cusolverSpDestroy(cusolverSpHandle_t object);
cusolverStatus_t cusolverSpSetStream(cusolverSpHandle_t object, cudaStream_t stream);
cusolverStatus_t cusolverSpGetStream(cusolverSpHandle_t object, cudaStream_t *stream);
cusolverStatus_t cusolverSpCreateCsrcholInfo(csrcholInfo_t *object);
cusolverStatus_t cusolverSpDestroyCsrcholInfo(csrcholInfo_t object);
cusolverStatus_t cusolverSpScsrlsvchol(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                       const float *valA, const int *ptrA, const int *indA, const float *b, float tol,
                                       int reorder, float *x, int *answer);
cusolverStatus_t cusolverSpDcsrlsvchol(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                       const double *valA, const int *ptrA, const int *indA, const double *b,
                                       double tol, int reorder, double *x, int *answer);
cusolverStatus_t cusolverSpCcsrlsvchol(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                       const cuComplex *valA, const int *ptrA, const int *indA, const cuComplex *b,
                                       float tol, int reorder, cuComplex *x, int *answer);
cusolverStatus_t cusolverSpZcsrlsvchol(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                       const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                       const cuDoubleComplex *b, double tol, int reorder, cuDoubleComplex *x,
                                       int *answer);
cusolverStatus_t cusolverSpXcsrcholAnalysis(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                            const int *ptrA, const int *indA, csrcholInfo_t stages);
cusolverStatus_t cusolverSpScsrcholBufferInfo(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const float *valA, const int *ptrA, const int *indA, csrcholInfo_t stages,
                                              size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpDcsrcholBufferInfo(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const double *valA, const int *ptrA, const int *indA,
                                              csrcholInfo_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpCcsrcholBufferInfo(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const cuComplex *valA, const int *ptrA, const int *indA,
                                              csrcholInfo_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpZcsrcholBufferInfo(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                              csrcholInfo_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpScsrcholFactor(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                          const float *valA, const int *ptrA, const int *indA, csrcholInfo_t stages,
                                          void *buffer);
cusolverStatus_t cusolverSpDcsrcholFactor(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                          const double *valA, const int *ptrA, const int *indA, csrcholInfo_t stages,
                                          void *buffer);
cusolverStatus_t cusolverSpCcsrcholFactor(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                          const cuComplex *valA, const int *ptrA, const int *indA, csrcholInfo_t stages,
                                          void *buffer);
cusolverStatus_t cusolverSpZcsrcholFactor(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                          const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                          csrcholInfo_t stages, void *buffer);
cusolverStatus_t cusolverSpScsrcholZeroPivot(cusolverSpHandle_t handle, csrcholInfo_t stages, float tol, int *answer);
cusolverStatus_t cusolverSpDcsrcholZeroPivot(cusolverSpHandle_t handle, csrcholInfo_t stages, double tol, int *answer);
cusolverStatus_t cusolverSpCcsrcholZeroPivot(cusolverSpHandle_t handle, csrcholInfo_t stages, float tol, int *answer);
cusolverStatus_t cusolverSpZcsrcholZeroPivot(cusolverSpHandle_t handle, csrcholInfo_t stages, double tol, int *answer);
cusolverStatus_t cusolverSpScsrcholSolve(cusolverSpHandle_t handle, int m, const float *b, float *x,
                                         csrcholInfo_t stages, void *buffer);
cusolverStatus_t cusolverSpDcsrcholSolve(cusolverSpHandle_t handle, int m, const double *b, double *x,
                                         csrcholInfo_t stages, void *buffer);
cusolverStatus_t cusolverSpCcsrcholSolve(cusolverSpHandle_t handle, int m, const cuComplex *b, cuComplex *x,
                                         csrcholInfo_t stages, void *buffer);
cusolverStatus_t cusolverSpZcsrcholSolve(cusolverSpHandle_t handle, int m, const cuDoubleComplex *b, cuDoubleComplex *x,
                                         csrcholInfo_t stages, void *buffer);
cusolverStatus_t cusolverSpCreateCsrcholInfoHost(csrcholInfoHost_t *object);
cusolverStatus_t cusolverSpDestroyCsrcholInfoHost(csrcholInfoHost_t object);
cusolverStatus_t cusolverSpScsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                           const float *valA, const int *ptrA, const int *indA, const float *b,
                                           float tol, int reorder, float *x, int *answer);
cusolverStatus_t cusolverSpDcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                           const double *valA, const int *ptrA, const int *indA, const double *b,
                                           double tol, int reorder, double *x, int *answer);
cusolverStatus_t cusolverSpCcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                           const cuComplex *valA, const int *ptrA, const int *indA, const cuComplex *b,
                                           float tol, int reorder, cuComplex *x, int *answer);
cusolverStatus_t cusolverSpZcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                           const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                           const cuDoubleComplex *b, double tol, int reorder, cuDoubleComplex *x,
                                           int *answer);
cusolverStatus_t cusolverSpXcsrcholAnalysisHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                const int *ptrA, const int *indA, csrcholInfoHost_t stages);
cusolverStatus_t cusolverSpScsrcholBufferInfoHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                  const float *valA, const int *ptrA, const int *indA,
                                                  csrcholInfoHost_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpDcsrcholBufferInfoHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                  const double *valA, const int *ptrA, const int *indA,
                                                  csrcholInfoHost_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpCcsrcholBufferInfoHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                  const cuComplex *valA, const int *ptrA, const int *indA,
                                                  csrcholInfoHost_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpZcsrcholBufferInfoHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                  const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                                  csrcholInfoHost_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpScsrcholFactorHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const float *valA, const int *ptrA, const int *indA,
                                              csrcholInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpDcsrcholFactorHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const double *valA, const int *ptrA, const int *indA,
                                              csrcholInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpCcsrcholFactorHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const cuComplex *valA, const int *ptrA, const int *indA,
                                              csrcholInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpZcsrcholFactorHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                              csrcholInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpScsrcholZeroPivotHost(cusolverSpHandle_t handle, csrcholInfoHost_t stages, float tol,
                                                 int *answer);
cusolverStatus_t cusolverSpDcsrcholZeroPivotHost(cusolverSpHandle_t handle, csrcholInfoHost_t stages, double tol,
                                                 int *answer);
cusolverStatus_t cusolverSpCcsrcholZeroPivotHost(cusolverSpHandle_t handle, csrcholInfoHost_t stages, float tol,
                                                 int *answer);
cusolverStatus_t cusolverSpZcsrcholZeroPivotHost(cusolverSpHandle_t handle, csrcholInfoHost_t stages, double tol,
                                                 int *answer);
cusolverStatus_t cusolverSpScsrcholSolveHost(cusolverSpHandle_t handle, int m, const float *b, float *x,
                                             csrcholInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpDcsrcholSolveHost(cusolverSpHandle_t handle, int m, const double *b, double *x,
                                             csrcholInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpCcsrcholSolveHost(cusolverSpHandle_t handle, int m, const cuComplex *b, cuComplex *x,
                                             csrcholInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpZcsrcholSolveHost(cusolverSpHandle_t handle, int m, const cuDoubleComplex *b,
                                             cuDoubleComplex *x, csrcholInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpCreateCsrqrInfo(csrqrInfo_t *object);
cusolverStatus_t cusolverSpDestroyCsrqrInfo(csrqrInfo_t object);
cusolverStatus_t cusolverSpScsrlsvqr(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                     const float *valA, const int *ptrA, const int *indA, const float *b, float tol,
                                     int reorder, float *x, int *answer);
cusolverStatus_t cusolverSpDcsrlsvqr(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                     const double *valA, const int *ptrA, const int *indA, const double *b, double tol,
                                     int reorder, double *x, int *answer);
cusolverStatus_t cusolverSpCcsrlsvqr(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                     const cuComplex *valA, const int *ptrA, const int *indA, const cuComplex *b,
                                     float tol, int reorder, cuComplex *x, int *answer);
cusolverStatus_t cusolverSpZcsrlsvqr(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                     const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                     const cuDoubleComplex *b, double tol, int reorder, cuDoubleComplex *x,
                                     int *answer);
cusolverStatus_t cusolverSpXcsrqrAnalysis(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
                                          const int *ptrA, const int *indA, csrqrInfo_t stages);
cusolverStatus_t cusolverSpScsrqrBufferInfo(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                            cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                            const int *indA, csrqrInfo_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpDcsrqrBufferInfo(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                            cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                            const int *indA, csrqrInfo_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpCcsrqrBufferInfo(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                            cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                            const int *indA, csrqrInfo_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpZcsrqrBufferInfo(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                            cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                            const int *indA, csrqrInfo_t stages, size_t *bytes, size_t *secondBytes);
cusolverStatus_t cusolverSpScsrqrSetup(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
                                       const float *valA, const int *ptrA, const int *indA, float shift,
                                       csrqrInfo_t stages);
cusolverStatus_t cusolverSpDcsrqrSetup(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
                                       const double *valA, const int *ptrA, const int *indA, double shift,
                                       csrqrInfo_t stages);
cusolverStatus_t cusolverSpScsrqrFactor(cusolverSpHandle_t handle, int m, int n, int nnzA, float *b, float *x,
                                        csrqrInfo_t stages, void *buffer);
cusolverStatus_t cusolverSpDcsrqrFactor(cusolverSpHandle_t handle, int m, int n, int nnzA, double *b, double *x,
                                        csrqrInfo_t stages, void *buffer);
cusolverStatus_t cusolverSpScsrqrZeroPivot(cusolverSpHandle_t handle, csrqrInfo_t stages, float tol, int *answer);
cusolverStatus_t cusolverSpDcsrqrZeroPivot(cusolverSpHandle_t handle, csrqrInfo_t stages, double tol, int *answer);
cusolverStatus_t cusolverSpScsrqrSolve(cusolverSpHandle_t handle, int m, int n, float *b, float *x, csrqrInfo_t stages,
                                       void *buffer);
cusolverStatus_t cusolverSpDcsrqrSolve(cusolverSpHandle_t handle, int m, int n, double *b, double *x,
                                       csrqrInfo_t stages, void *buffer);
cusolverStatus_t cusolverSpCreateCsrqrInfoHost(csrqrInfoHost_t *object);
cusolverStatus_t cusolverSpDestroyCsrqrInfoHost(csrqrInfoHost_t object);
cusolverStatus_t cusolverSpScsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                         const float *valA, const int *ptrA, const int *indA, const float *b, float tol,
                                         int reorder, float *x, int *answer);
cusolverStatus_t cusolverSpDcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                         const double *valA, const int *ptrA, const int *indA, const double *b,
                                         double tol, int reorder, double *x, int *answer);
cusolverStatus_t cusolverSpCcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                         const cuComplex *valA, const int *ptrA, const int *indA, const cuComplex *b,
                                         float tol, int reorder, cuComplex *x, int *answer);
cusolverStatus_t cusolverSpZcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                         const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                         const cuDoubleComplex *b, double tol, int reorder, cuDoubleComplex *x,
                                         int *answer);
cusolverStatus_t cusolverSpXcsrqrAnalysisHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                              cusparseMatDescr_t descrA, const int *ptrA, const int *indA,
                                              csrqrInfoHost_t stages);
cusolverStatus_t cusolverSpScsrqrBufferInfoHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                                cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                const int *indA, csrqrInfoHost_t stages, size_t *bytes,
                                                size_t *secondBytes);
cusolverStatus_t cusolverSpDcsrqrBufferInfoHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                                cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                const int *indA, csrqrInfoHost_t stages, size_t *bytes,
                                                size_t *secondBytes);
cusolverStatus_t cusolverSpCcsrqrBufferInfoHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                                cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                                const int *indA, csrqrInfoHost_t stages, size_t *bytes,
                                                size_t *secondBytes);
cusolverStatus_t cusolverSpZcsrqrBufferInfoHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                                cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                                const int *indA, csrqrInfoHost_t stages, size_t *bytes,
                                                size_t *secondBytes);
cusolverStatus_t cusolverSpScsrqrSetupHost(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
                                           const float *valA, const int *ptrA, const int *indA, float shift,
                                           csrqrInfoHost_t stages);
cusolverStatus_t cusolverSpDcsrqrSetupHost(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
                                           const double *valA, const int *ptrA, const int *indA, double shift,
                                           csrqrInfoHost_t stages);
cusolverStatus_t cusolverSpScsrqrFactorHost(cusolverSpHandle_t handle, int m, int n, int nnzA, float *b, float *x,
                                            csrqrInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpDcsrqrFactorHost(cusolverSpHandle_t handle, int m, int n, int nnzA, double *b, double *x,
                                            csrqrInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpScsrqrZeroPivotHost(cusolverSpHandle_t handle, csrqrInfoHost_t stages, float tol,
                                               int *answer);
cusolverStatus_t cusolverSpDcsrqrZeroPivotHost(cusolverSpHandle_t handle, csrqrInfoHost_t stages, double tol,
                                               int *answer);
cusolverStatus_t cusolverSpScsrqrSolveHost(cusolverSpHandle_t handle, int m, int n, float *b, float *x,
                                           csrqrInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpDcsrqrSolveHost(cusolverSpHandle_t handle, int m, int n, double *b, double *x,
                                           csrqrInfoHost_t stages, void *buffer);
cusolverStatus_t cusolverSpScsrlsvluHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                         const float *valA, const int *ptrA, const int *indA, const float *b, float tol,
                                         int reorder, float *x, int *answer);
cusolverStatus_t cusolverSpDcsrlsvluHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                         const double *valA, const int *ptrA, const int *indA, const double *b,
                                         double tol, int reorder, double *x, int *answer);
cusolverStatus_t cusolverSpCcsrlsvluHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                         const cuComplex *valA, const int *ptrA, const int *indA, const cuComplex *b,
                                         float tol, int reorder, cuComplex *x, int *answer);
cusolverStatus_t cusolverSpZcsrlsvluHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                         const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                         const cuDoubleComplex *b, double tol, int reorder, cuDoubleComplex *x,
                                         int *answer);
cusolverStatus_t cusolverSpXcsrissymHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                         const int *ptrA, const int *ends, const int *indA, int *answer);
cusolverStatus_t cusolverSpXcsrsymrcmHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                          const int *ptrA, const int *indA, int *p);
cusolverStatus_t cusolverSpXcsrperm_bufferSizeHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
                                                   cusparseMatDescr_t descrA, const int *ptrA, const int *indA,
                                                   const int *p, const int *q, size_t *bytes);
cusolverStatus_t cusolverSpXcsrpermHost(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
                                        int *ptrA, int *indA, const int *p, const int *q, int *map, void *buffer);
cusolverStatus_t cusolverSpXcsrsymamdHost(cusolverSpHandle_t handle, int n, int nnz, cusparseMatDescr_t descr,
                                          const int *ptr, const int *ind, int *p);
cusolverStatus_t cusolverSpXcsrsymmdqHost(cusolverSpHandle_t handle, int n, int nnz, cusparseMatDescr_t descr,
                                          const int *ptr, const int *ind, int *p);
cusolverStatus_t cusolverSpXcsrmetisndHost(cusolverSpHandle_t handle, int n, int nnz, cusparseMatDescr_t descr,
                                           const int *ptr, const int *ind, const int64_t *options, int *p);

#ifdef __cplusplus
}

#endif
