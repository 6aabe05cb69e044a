package live

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
)

var gzipHeader = []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255}

var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, flate.DefaultCompression) // The level is valid.
	return compressor
}}

// deflate makes blocks that refer to nothing before them, so they fit into any
// stream. A compressor for each stream would cost it hundreds of kilobytes.
func deflate(plain []byte) []byte {
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	var out bytes.Buffer
	compressor.Reset(&out)
	// A buffer takes every write.
	_, _ = compressor.Write(plain)
	_ = compressor.Flush()
	return out.Bytes()
}

// appendStored adds a few bytes as a block that is not compressed.
func appendStored(blocks, plain []byte) []byte {
	length := uint16(len(plain))
	blocks = binary.LittleEndian.AppendUint16(append(blocks, 0), length)
	return append(binary.LittleEndian.AppendUint16(blocks, ^length), plain...)
}

// appendGzipEnd adds an empty last block, and the checksum and length of all the plain text.
func appendGzipEnd(blocks []byte, checksum, length uint32) []byte {
	blocks = append(blocks, 1, 0, 0, 0xff, 0xff)
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(blocks, checksum), length)
}

// Gzip compresses a whole answer, with the compressors that streams use.
func Gzip(plain []byte) []byte { return gzipOf(plain, deflate(plain)) }

func gzipOf(plain, blocks []byte) []byte {
	return slices.Concat(gzipHeader, blocks, appendGzipEnd(nil, crc32.ChecksumIEEE(plain), uint32(len(plain))))
}
