package handlers

import "github.com/labstack/echo/v4"

func mendLinks(next echo.HandlerFunc) echo.HandlerFunc { return next }
