package visit

import (
	"strconv"

	"quarterdeck/handlers/internal/web"
)

// QuestionPassed reports whether the address names a version from before the viewer's question.
func (v *Visit) QuestionPassed(at Viewpoint) bool {
	version, err := strconv.Atoi(v.QueryParam("v"))
	return err == nil && at.Viewer >= 0 && !v.Match.Fresh(at.Viewer, version)
}

// pick is the half-made move in the address, unless its question has passed.
func (v *Visit) pick() string {
	pick, at := v.QueryParam("pick"), v.Viewpoint()
	if v.Match.Play == nil || at.Curtain >= 0 || v.QuestionPassed(at) {
		return ""
	}
	return web.CleanPick(pick)
}
