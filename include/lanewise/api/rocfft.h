// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum rocfft_status {
  rocfft_status_success = 0,
  rocfft_status_failure = 1,
  rocfft_status_invalid_arg_value = 2,
  rocfft_status_invalid_dimensions = 3,
  rocfft_status_invalid_array_type = 4,
  rocfft_status_invalid_strides = 5,
  rocfft_status_invalid_distance = 6,
  rocfft_status_invalid_offset = 7,
  rocfft_status_invalid_work_buffer = 8,
} rocfft_status;

typedef struct rocfft_plan_t *rocfft_plan;

typedef enum rocfft_result_placement {
  rocfft_placement_inplace = 0,
  rocfft_placement_notinplace = 1,
} rocfft_result_placement;

typedef enum rocfft_transform_type {
  rocfft_transform_type_complex_forward = 0,
  rocfft_transform_type_complex_inverse = 1,
  rocfft_transform_type_real_forward = 2,
  rocfft_transform_type_real_inverse = 3,
} rocfft_transform_type;

typedef enum rocfft_precision {
  rocfft_precision_single = 0,
  rocfft_precision_double = 1,
  rocfft_precision_half = 2,
} rocfft_precision;

typedef struct rocfft_plan_description_t *rocfft_plan_description;

typedef struct rocfft_execution_info_t *rocfft_execution_info;

typedef enum rocfft_array_type {
  rocfft_array_type_complex_interleaved = 0,
  rocfft_array_type_complex_planar = 1,
  rocfft_array_type_real = 2,
  rocfft_array_type_hermitian_interleaved = 3,
  rocfft_array_type_hermitian_planar = 4,
  rocfft_array_type_unset = 5,
} rocfft_array_type;

typedef struct rocfft_field_t *rocfft_field;

typedef struct rocfft_brick_t *rocfft_brick;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#endif

#ifdef __cplusplus
extern "C" {
#endif

rocfft_status rocfft_setup(void);
rocfft_status rocfft_cleanup(void);
rocfft_status rocfft_plan_create(rocfft_plan *plan, rocfft_result_placement placement, rocfft_transform_type type,
                                 rocfft_precision precision, size_t rank, const size_t *lengths, size_t batch,
                                 rocfft_plan_description description);
rocfft_status rocfft_plan_destroy(rocfft_plan object);
rocfft_status rocfft_plan_get_work_buffer_size(rocfft_plan plan, size_t *size);
rocfft_status rocfft_execute(rocfft_plan plan, void **inputs, void **outputs, rocfft_execution_info info);
rocfft_status rocfft_plan_description_create(rocfft_plan_description *object);
rocfft_status rocfft_plan_description_destroy(rocfft_plan_description object);
rocfft_status rocfft_plan_description_set_scale_factor(rocfft_plan_description object, double factor);
rocfft_status rocfft_plan_description_set_data_layout(rocfft_plan_description description, rocfft_array_type inputType,
                                                      rocfft_array_type outputType, const size_t *inputOffsets,
                                                      const size_t *outputOffsets, size_t inputRank,
                                                      const size_t *inputStrides, size_t inputDistance,
                                                      size_t outputRank, const size_t *outputStrides,
                                                      size_t outputDistance);
rocfft_status rocfft_plan_description_add_infield(rocfft_plan_description description, rocfft_field field);
rocfft_status rocfft_plan_description_add_outfield(rocfft_plan_description description, rocfft_field field);
rocfft_status rocfft_field_create(rocfft_field *object);
rocfft_status rocfft_field_destroy(rocfft_field object);
rocfft_status rocfft_field_add_brick(rocfft_field field, rocfft_brick brick);
rocfft_status rocfft_brick_create(rocfft_brick *brick, const size_t *lower, const size_t *upper, const size_t *strides,
                                  size_t rank, int device);
rocfft_status rocfft_brick_destroy(rocfft_brick object);
rocfft_status rocfft_execution_info_create(rocfft_execution_info *object);
rocfft_status rocfft_execution_info_destroy(rocfft_execution_info info);
rocfft_status rocfft_execution_info_set_stream(rocfft_execution_info object, void *stream);
rocfft_status rocfft_execution_info_set_work_buffer(rocfft_execution_info object, void *buffer, size_t size);
rocfft_status rocfft_execution_info_set_load_callback(rocfft_execution_info info, void **functions, void **data,
                                                      size_t sharedBytes);
rocfft_status rocfft_execution_info_set_store_callback(rocfft_execution_info info, void **functions, void **data,
                                                       size_t sharedBytes);

#ifdef __cplusplus
}

#endif
