package main

import (
	"fmt"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

var notInIdentifier = regexp.MustCompile(`\W`)

func identifier(path string) string { return notInIdentifier.ReplaceAllString(path, "_") }

// nameOf is what the outline calls a package-level object.
func (o *outline) nameOf(object types.Object) string {
	pkg := object.Pkg()
	switch {
	case pkg == nil:
		return object.Name()
	case !o.owns(pkg):
		o.imports[pkg.Path()] = true
		return identifier(pkg.Path()) + "." + object.Name()
	}
	name := identifier(strings.TrimPrefix(pkg.Path(), o.path+"/")) + "_" + object.Name()
	if object.Exported() && !isInternal(pkg.Path()) {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return name
}

// spell writes a type with the outline's names, and notes the module's types in it.
func (o *outline) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if o.owns(t.Obj().Pkg()) && !slices.Contains(o.reached, t.Origin()) {
			o.reached = append(o.reached, t.Origin())
		}
		return o.nameOf(t.Obj()) + bracketed(t.TypeArgs().Len(), func(i int) string { return o.spell(t.TypeArgs().At(i)) })
	case *types.TypeParam:
		return parameterName(t.Index())
	case *types.Pointer:
		return "*" + o.spell(t.Elem())
	case *types.Slice:
		return "[]" + o.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), o.spell(t.Elem()))
	case *types.Map:
		return "map[" + o.spell(t.Key()) + "]" + o.spell(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan", types.SendOnly: "chan<-", types.RecvOnly: "<-chan"}[t.Dir()] + " (" + o.spell(t.Elem()) + ")"
	case *types.Signature:
		return "func" + o.signature(t)
	case *types.Struct:
		return "struct{" + joined(t.NumFields(), "; ", func(i int) string {
			return fmt.Sprintf("%s %s %q", t.Field(i).Name(), o.spell(t.Field(i).Type()), t.Tag(i))
		}) + "}"
	case *types.Union:
		return joined(t.Len(), " | ", func(i int) string {
			if t.Term(i).Tilde() {
				return "~" + o.spell(t.Term(i).Type())
			}
			return o.spell(t.Term(i).Type())
		})
	case *types.Interface:
		return o.spellInterface(t)
	default:
		return t.String()
	}
}

func (o *outline) spellInterface(t *types.Interface) string {
	var parts []string
	for embedded := range t.EmbeddedTypes() {
		if inner, is := embedded.Underlying().(*types.Interface); !is || !inner.IsMethodSet() {
			parts = append(parts, o.spell(embedded))
		}
	}
	for method := range t.Methods() {
		if method.Exported() {
			parts = append(parts, method.Name()+o.signature(method.Signature()))
		} else {
			o.seals[method.Name()] = true
			parts = append(parts, method.Name()+"()")
		}
	}
	return "interface{" + strings.Join(parts, "; ") + "}"
}

func (o *outline) signature(s *types.Signature) string {
	text := "(" + joined(s.Params().Len(), ", ", func(i int) string {
		parameter := o.spell(s.Params().At(i).Type())
		if s.Variadic() && i == s.Params().Len()-1 {
			return "..." + strings.TrimPrefix(parameter, "[]")
		}
		return parameter
	}) + ")"
	if s.Results().Len() == 0 {
		return text
	}
	return text + " (" + joined(s.Results().Len(), ", ", func(i int) string { return o.spell(s.Results().At(i).Type()) }) + ")"
}

func (o *outline) typeParameters(list *types.TypeParamList) string {
	return bracketed(list.Len(), func(i int) string { return parameterName(i) + " " + o.spell(list.At(i).Constraint()) })
}

// ownArguments instantiates a generic type with its own parameters.
func ownArguments(named *types.Named) string {
	return bracketed(named.TypeParams().Len(), parameterName)
}

// parameterName goes by position, since a method may call its type's parameters otherwise.
func parameterName(index int) string { return fmt.Sprint("T", index) }

func bracketed(count int, item func(int) string) string {
	if count == 0 {
		return ""
	}
	return "[" + joined(count, ", ", item) + "]"
}

func joined(count int, separator string, item func(int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, separator)
}
