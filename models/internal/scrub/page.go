package scrub

import "encoding/binary"

// MaxPages is the largest database that may be scrubbed: 128 GiB. A page that is
// not of a B-tree starts with a page's number, whose first byte is then 0 or 1,
// and so never passes for a B-tree page's kind.
const MaxPages = 1<<25 - 1

// The layout is that of https://www.sqlite.org/fileformat2.html.
const (
	fileHeaderSize = 100
	// largestRootAt is a field of the file's header that is zero unless auto_vacuum is on.
	largestRootAt = 52

	indexBranch, tableBranch, indexLeaf, tableLeaf = 2, 5, 10, 13
)

// unallocated is the part of a B-tree page between its list of cells and the
// cells themselves. It is empty for any other page. The offset is in the file.
func unallocated(page []byte, offset int64) []byte {
	size, start := len(page), 0
	if size < 512 || size&(size-1) != 0 || offset%int64(size) != 0 {
		return nil
	}
	if offset == 0 {
		start = fileHeaderSize
	}
	header := page[start:]
	switch header[0] {
	case indexBranch, tableBranch:
		start += 12
	case indexLeaf, tableLeaf:
		start += 8
	default:
		return nil
	}
	start += 2 * int(binary.BigEndian.Uint16(header[3:]))
	end := int(binary.BigEndian.Uint16(header[5:]))
	if end == 0 {
		end = 1 << 16
	}
	if start > end || end > size {
		return nil
	}
	return page[start:end]
}
