// The loop in which the reader spends most of its time, in WebAssembly SIMD.
// scripts/build-kernel compiles it, and kernels.js describes its arguments.

#include <wasm_simd128.h>

enum { PIXELS = 4, BLOCK = 8 };

extern float __heap_base[];

// It works on four pixels and eight outputs at once, so that the sums stay in registers.
__attribute__((export_name("convolve"))) void
convolve(int input, int across, int down, int rows, int run, int pitch, int weights, int output,
         int width, int height, int depth, int output_pitch, int rectified) {
  float *const memory = __heap_base;
  const v128_t floor = wasm_f32x4_splat(rectified ? 0 : -__builtin_inff());
  const int last = width * height - 1;
  for (int first = 0; first <= last; first += PIXELS) {
    const float *from[PIXELS];
    float *to[PIXELS];
    for (int p = 0; p < PIXELS; p++) {
      const int pixel = first + p < last ? first + p : last, x = pixel % width, y = pixel / width;
      from[p] = memory + input + y * down + x * across;
      to[p] = memory + output + y * output_pitch + x * depth;
    }
    const v128_t *weight = (const v128_t *)(memory + weights);
    for (int channel = 0; channel < depth; channel += BLOCK) {
      v128_t low[PIXELS], high[PIXELS];
      for (int p = 0; p < PIXELS; p++) low[p] = weight[0], high[p] = weight[1];
      weight += 2;
      for (int row = 0; row < rows; row++) {
        for (int i = row * pitch, end = i + run; i < end; i++, weight += 2) {
          for (int p = 0; p < PIXELS; p++) {
            const v128_t value = wasm_v128_load32_splat(from[p] + i);
            low[p] = wasm_f32x4_add(low[p], wasm_f32x4_mul(value, weight[0]));
            high[p] = wasm_f32x4_add(high[p], wasm_f32x4_mul(value, weight[1]));
          }
        }
      }
      for (int p = 0; p < PIXELS; p++) {
        wasm_v128_store(to[p] + channel, wasm_f32x4_pmax(low[p], floor));
        wasm_v128_store(to[p] + channel + 4, wasm_f32x4_pmax(high[p], floor));
      }
    }
  }
}
