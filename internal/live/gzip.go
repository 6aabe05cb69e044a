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

// A shorter text, as most patches are, gains under 200 bytes from the compressors' large tables, and takes over half as long again.
const worthEffort = 7 << 10

var scratches = sync.Pool{New: func() any { return &bytes.Buffer{} }}

// deflate lends use blocks that refer to nothing before them, so they fit into any
// stream. A compressor for each stream would cost it hundreds of kilobytes.
func deflate(plain []byte, use func(blocks []byte)) {
	// A buffer takes every write.
	out := scratches.Get().(*bytes.Buffer)
	defer scratches.Put(out)
	if out.Reset(); len(plain) < worthEffort {
		_ = flate.StatelessDeflate(out, plain, false, nil)
		use(out.Bytes())
		return
	}
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(out)
	_, _ = compressor.Write(plain)
	_ = compressor.Flush()
	use(out.Bytes())
}

// storedBlock holds a few bytes as they are.
func storedBlock(plain []byte) []byte {
	length := uint16(len(plain))
	header := binary.LittleEndian.AppendUint16([]byte{0}, length)
	return append(binary.LittleEndian.AppendUint16(header, ^length), plain...)
}

// gzipEnd is an empty last block, and the checksum and length of all the plain text.
func gzipEnd(checksum, length uint32) []byte {
	lastBlock := []byte{1, 0, 0, 0xff, 0xff}
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(lastBlock, checksum), length)
}

// Gzip compresses a whole answer, with the compressors that streams use.
func Gzip(plain []byte) (gzipped []byte) {
	deflate(plain, func(blocks []byte) { gzipped = gzipOf(plain, blocks) })
	return gzipped
}

func gzipOf(plain, blocks []byte) []byte {
	return slices.Concat(gzipHeader, blocks, gzipEnd(crc32.ChecksumIEEE(plain), uint32(len(plain))))
}
