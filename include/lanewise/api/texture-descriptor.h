// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef struct LanewiseTexture {
  char *texels;
  size_t pitch;
  size_t slicePitch;
  int size[3];
  int channels;
  int channelBytes;
  int isFloat;
  int isSigned;
  int isFiltered;
  int normalizesCoordinates;
  int normalizesValues;
  int addressMode[3];
  float borderColor[4];
} LanewiseTexture;
