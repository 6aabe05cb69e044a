package web

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"quarterdeck/models"
	"quarterdeck/views/forms"
)

// PageNumber is the page of a list that the address names, from 1.
func PageNumber(c echo.Context) int {
	const lastPage = 100_000
	page, _ := strconv.Atoi(c.QueryParam("page")) // What is no number gives the first.
	return min(max(page, 1), lastPage)
}

// ReadPage reads that page of the list at an address.
func ReadPage[T any](c echo.Context, address string, size int, read func(models.Range) ([]T, error)) (forms.Paged[T], error) {
	number := PageNumber(c)
	rows, err := read(models.Page(number, size))
	return forms.Paged[T]{Rows: rows[:min(len(rows), size)], Pages: forms.Pages{Address: address, Number: number, More: len(rows) > size}}, err
}
