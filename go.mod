module github.com/vivarium/vivarium

go 1.26
