// Package models holds what is stored: its types, queries and migrations.
//
// A file has one subject, with its row types first and then its queries. All follow one style.
//
// Context: every query takes one first. A read ends with it. A write keeps only its
// values and is always seen through, so that memory and disk never disagree.
//
// GORM or SQL: GORM's builder reads, inserts and saves the rows of one table, with ?
// for an argument. All else is SQL that both databases take, with named [args]. Queries
// name their columns, because GORM drops zero values from a struct that is used as a
// filter or an update, and seat 0 and false are ordinary values here.
//
// Rows and errors: one row comes back as a pointer, which for a missing row is a zero
// row with [ErrNotFound]. Several come back as a slice, and finding none is no error.
// Errors are for programs and the log. No word for a player is written here.
//
// Transactions: each method that writes is one transaction, and the steps that it shares
// with others are functions of that transaction, tx. The writer may run the work more
// than once, so the work sets its results afresh. A method that carries out a form uses
// submit, which joins the request's [Submission] to it; the rest use write.
//
// Policy: limits, lifetimes, names and who gets what are decided by the services. They
// come as arguments or, where they depend on rows read in the transaction, as callbacks,
// which must not call the store.
//
// What released.go holds is kept for outside programs, and is exempt.
package models
