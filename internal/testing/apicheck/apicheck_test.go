package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	released = `package shop
import "example/internal/stock"
const Limit, Third = 3, 1.0 / 3
type base struct{ ID int }
type Item struct { base; Name string; Tags [2]string; note string }
func (Item) Price() int { return 0 }
type Basket[T any] struct{ Item; Rest []T }
func (*Basket[U]) Add(...U) {}
type Seller interface{ Sell(Item) error }
func Find(stock.Shelf) *Item { return nil }
func Close() {}`
	releasedStock = `package stock
type Shelf struct{ Row int }`

	// The same API, with Item moved behind an alias and an internal type renamed.
	moved = `package shop
import "example/internal/stock"
const Limit, Third = 3, 1.0 / 3
type Item = stock.Product
type Basket[T any] struct{ Item; Rest []T }
func (*Basket[T]) Add(...T) {}
type Seller interface{ Sell(stock.Product) error }
func Find(stock.Rack) *stock.Product { return nil }
func Close() {}
func Added() {}`
	movedStock = `package stock
type Rack struct{ Row int }
type key struct{ ID int }
type Product struct { key; Name string; Tags [2]string; note string }
func (Product) Price() int { return 0 }`
)

func moduleOf(t *testing.T, shop, stock string) *module {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{
		"go.mod":                  {Data: []byte("module example\ngo 1.26\n")},
		"shop/shop.go":            {Data: []byte(shop)},
		"internal/stock/stock.go": {Data: []byte(stock)},
	}); err != nil {
		t.Fatal(err)
	}
	m, err := load(folder)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAMovedTypeIsAcceptedAndStillCompared(t *testing.T) {
	release := outlineOf(moduleOf(t, released, releasedStock))
	for name, c := range map[string]struct{ from, to, want string }{
		"only moved":          {"", "", ""},
		"function removed":    {"func Close() {}", "", "Shop_Close: removed"},
		"field changed":       {"Name string", "Name []byte", "Shop_Item.Name: changed from string to []"},
		"not comparable":      {"note string", "note []string", "Shop_Item: old is comparable, new is not"},
		"method removed":      {"func (Product) Price() int { return 0 }", "", "Shop_Item.Price: removed"},
		"pointer receiver":    {"(Product) Price", "(*Product) Price", "Shop_Item.Price: removed"},
		"promoted field gone": {"ID int", "id int", "Shop_Item.ID: removed"},
		"field now promoted":  {"ID int }\ntype Product struct { key; Name string;", "ID int; Name string }\ntype Product struct { key;", "Shop_Item.Name: removed"},
		"embedded renamed":    {"struct{ Item;", "struct{ stock.Product;", ".Item: removed"},
		"copy, not alias":     {"Item = stock", "Item stock", "Shop_Find: changed"},
		"internal field gone": {"Row int", "Level int", "internal_stock_Shelf.Row: removed"},
		"interface grown":     {"error }", "error; Buy() }", "Shop_Seller.Buy: added"},
		"constant changed":    {"1.0 / 3", "1.0 / 4", "Shop_Third: value changed"},
		"generic method":      {"Add(...T)", "Add([]T)", "Add: changed"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			breaks, err := moduleOf(t, strings.Replace(moved, c.from, c.to, 1), strings.Replace(movedStock, c.from, c.to, 1)).breaks(release)
			if got := strings.Join(breaks, "\n"); err != nil || !strings.Contains(got, c.want) || (c.want == "") != (got == "") {
				t.Errorf("got %q (%v), want %q", got, err, c.want)
			}
		})
	}
}
