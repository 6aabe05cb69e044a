// Package sqlite3 is empty. go.mod puts it in the place of the C driver that
// gorm.io/driver/sqlite imports and Quarterdeck never uses, which would otherwise
// be compiled wherever there is a C compiler.
package sqlite3
