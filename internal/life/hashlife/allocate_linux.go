package hashlife

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// allocate is make, but asks for huge pages. HashLife reads all over its memory, and
// with small pages spends much of its time translating addresses.
func allocate[T any](n int) []T {
	const hugePage = 2 << 20
	records := make([]T, n)
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&records[0])), n*int(unsafe.Sizeof(records[0])))
	if len(bytes) >= hugePage {
		toBoundary := -uintptr(unsafe.Pointer(&bytes[0])) % uintptr(os.Getpagesize())
		_ = unix.Madvise(bytes[toBoundary:], unix.MADV_HUGEPAGE) // only advice: small pages work too
	}
	return records
}
