// Command empty does nothing. It is the measure of how soon a Go program can start.
package main

func main() {}
