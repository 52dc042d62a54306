// Package oracle holds only tests. They compare our reading, running and writing
// of patterns with Golly's, through its command bgolly and its collection of patterns.
//
// Without Golly they are skipped, except where CI is "true": there they fail.
// GOLLY_DIR names the folder that holds its Patterns and Rules, if that is not
// where Debian puts it.
package oracle
