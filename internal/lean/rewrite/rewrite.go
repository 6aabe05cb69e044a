package main

import (
	"errors"
	"go/format"
	"regexp"
	"strings"
)

// In the rules below, § is the prefix of templ's own names, and … is any Go expression.
const prefix = "templ_7745c5c3_"

type rule struct {
	from *regexp.Regexp
	to   string
}

// replace takes a passage as templ writes it. Any run of spaces stands for any other, and # for a number.
func replace(from, to string) rule {
	pattern := strings.Join(strings.Fields(regexp.QuoteMeta(from)), `\s+`)
	pattern = strings.NewReplacer("§", prefix, "…", `([^\x00]*?)`, "#", `\d+`).Replace(pattern)
	return rule{regexp.MustCompile(pattern), strings.ReplaceAll(to, "§", prefix)}
}

// checked marks where templ checked an error, so that no expression is taken to reach past one.
const checked = "\x00"

var rules = []rule{
	replace("if §Err != nil { return §Err }", checked),
	{regexp.MustCompile(`if ` + prefix + `Err != nil \{\s+return templ\.Error\{.*\}\s+\}`), checked},

	replace("templruntime.GeneratedTemplate(func(§Input templruntime.GeneratedComponentInput) (§Err error) { §W, ctx := §Input.Writer, §Input.Context",
		"lean.Template(func(ctx lean.Context, §Buffer *lean.Buffer) (§Err error) {"),
	replace("if §CtxErr := ctx.Err(); §CtxErr != nil { return §CtxErr } §Buffer,", "§Buffer,"),
	replace(`§Buffer, §IsBuffer := templruntime.GetBuffer(§W)
		if !§IsBuffer { defer func() { §BufErr := templruntime.ReleaseBuffer(§Buffer) if §Err == nil { §Err = §BufErr } }() }
		ctx = templ.InitializeContext(ctx)`, ""),
	replace("ctx = templ.ClearChildren(ctx)", "ctx = §Buffer.ClearChildren(ctx)"),

	// templ holds a tag back in case a <style> or <script> must go before it, which our pages forbid.
	replace("§ElementWriter := §Buffer §Buffer := templ.GetBuffer() var §ElementScripts []templ.ComponentScript", ""),
	replace("§Err = templ.RenderScriptItems(ctx, §ElementWriter, §ElementScripts...) "+checked+
		" _, §Err = §Buffer.WriteTo(§ElementWriter) "+checked+" templ.ReleaseBuffer(§Buffer)", ""),
	replace("var §Var# = []any{…} §Err = templ.RenderCSSItems(ctx, §ElementWriter, §Var#...) "+checked+
		" var §Var# string §Var#, §Err = templruntime.NewAttributeExpression(templ.CSSClasses(§Var#).String()).Resolve(ctx) "+checked+
		" _, §Err = §Buffer.WriteString(§Var#)", "§Buffer.Classes($1)"),
	replace(`§Err = templruntime.RenderAttributes(ctx, §Buffer, §ElementWriter, …) `+checked, "§Buffer.Spread(ctx, $1)"+checked),

	replace("§Err = templruntime.WriteString(§Buffer, #, …) "+checked, "§Buffer.Raw($1)"+checked),
	replace("var §Var# string §Var#, §Err = templ.JoinStringErrs(…) "+checked+" _, §Err = §Buffer.WriteString(templ.EscapeString(§Var#))", "lean.Text(§Buffer, $1)"),
	replace("var §Var# string §Var#, §Err = templruntime.NewAttributeExpression(…).Resolve(ctx) "+checked+" _, §Err = §Buffer.WriteString(§Var#)", "lean.Text(§Buffer, $1)"),
	replace("var §Var# string §Var#, §Err = templruntime.NewAttributeExpression(…).ResolveURL(ctx) "+checked+" _, §Err = §Buffer.WriteString(§Var#)", "lean.URL(§Buffer, $1)"),
	replace("§Err = …§Buffer) "+checked, "§Buffer.Check(${1}§Buffer))"+checked),

	replace(`import templruntime "github.com/a-h/templ/runtime"`, `import "quarterdeck/internal/lean"`),
	replace("var _ = templruntime.GeneratedTemplate", "var _ lean.Template"),
}

var (
	leftOver   = regexp.MustCompile(`.*(templruntime|` + prefix + `(Err =|Element)).*`)
	blankLines = regexp.MustCompile(`\n[\s\x00]*\n(\t)`)
)

// rewrite leaves a file that it has rewritten as it is.
func rewrite(generated string) ([]byte, error) {
	for _, r := range rules {
		generated = r.from.ReplaceAllString(generated, r.to)
	}
	if line := leftOver.FindString(generated); line != "" {
		return nil, errors.New("it uses a part of templ that needs a rule here, or an inline script or style: " + strings.TrimSpace(line))
	}
	return format.Source([]byte(strings.ReplaceAll(blankLines.ReplaceAllString(generated, "\n$1"), checked, "")))
}
