package night

import (
	"context"

	"quarterdeck/internal/names"
	"quarterdeck/internal/table"
)

// SetClassList replaces the names that are yet to be claimed.
func (s *Service) SetClassList(ctx context.Context, id string, list []string) error {
	return s.change(ctx, id, func(d *draft) error {
		d.People = d.Players()
		here := map[string]bool{}
		for _, person := range d.People {
			here[names.Key(person.Name)] = true
		}
		for _, name := range names.Distinct(list) {
			name, err := table.CleanName(name)
			if err != nil {
				return err
			}
			if !here[names.Key(name)] {
				here[names.Key(name)] = true
				d.add(name)
			}
		}
		if len(d.People) > MaxPeople {
			return table.Refuse(table.Invalid, "that makes %d people, and the limit for a game night is %d", len(d.People), MaxPeople)
		}
		return nil
	})
}
