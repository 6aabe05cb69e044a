package night

import "strconv"

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

func ordinal(n int) string {
	if n%10 >= 1 && n%10 <= 3 && n%100/10 != 1 {
		return strconv.Itoa(n) + []string{"st", "nd", "rd"}[n%10-1]
	}
	return strconv.Itoa(n) + "th"
}

func firstOf[T any](all []T, most int) []T { return all[:min(len(all), most)] }
