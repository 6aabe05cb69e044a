package models

import (
	"sync"

	"github.com/klauspost/compress/zstd"
)

// A state is a few kilobytes, so a small window keeps the coders' memory low.
// Neither constructor can fail with these options.
var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<16), zstd.WithLowerEncoderMem(true))
		return encoder
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderLowmem(true))
		return decoder
	})
)

// Pack compresses a saved state with Zstandard.
func Pack(state []byte) []byte { return packer().EncodeAll(state, make([]byte, 0, len(state)/2)) }

// Unpack reverses Pack.
func Unpack(packed []byte) ([]byte, error) { return unpacker().DecodeAll(packed, nil) }
