package night

import (
	"context"

	"quarterdeck/internal/names"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/table/seating"
)

// SetClassList replaces the names that are yet to be claimed.
func (s *Service) SetClassList(ctx context.Context, id string, list []string) error {
	// A change runs in the store's one writer, so all that can be is worked out first.
	list, keys, err := numbered(list)
	if err != nil {
		return err
	}
	return s.change(ctx, id, func(d *draft) error {
		d.People = d.Players()
		here := map[string]bool{}
		for _, person := range d.People {
			here[names.Key(person.Name)] = true
		}
		for i, name := range list {
			if !here[keys[i]] {
				here[keys[i]] = true
				d.add(name)
			}
		}
		return checkHeadCount(len(d.People))
	})
}

// numbered cleans a list's names, numbers the namesakes, and gives each name's key.
func numbered(list []string) (distinct, keys []string, err error) {
	if err := checkHeadCount(len(list)); err != nil {
		return nil, nil, err
	}
	cleaned := make([]string, len(list))
	for i, name := range list {
		if cleaned[i], err = seating.CleanName(name); err != nil {
			return nil, nil, err
		}
	}
	distinct = names.Distinct(cleaned)
	for _, name := range distinct {
		keys = append(keys, names.Key(name))
	}
	return distinct, keys, nil
}

func checkHeadCount(people int) error {
	if people > MaxPeople {
		return refusal.New(refusal.Invalid, "night.refusal.too-many-people", "Count", people, "Most", MaxPeople)
	}
	return nil
}
