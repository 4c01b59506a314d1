// Package bench measures blit throughput: sprite sets, in every mode, on every
// kernel, beside memcpy and, with the build tag peers, other libraries.
package bench
