package paths

// Web Push.
const (
	// Push is the page of a person's notifications. A script posts a subscription to it.
	Push       = Profile + "/push"
	PushChoice = Push + "/choice"
	PushRemove = Push + "/remove"
	// PushCode makes the code that brings a profile into an iPhone's home-screen app.
	PushCode = Push + "/code"
	// PushSteps is the part of the page with the steps for an iPhone.
	PushSteps = Push + "#iphone"
	// PushWorker is at the root, because a service worker's scope is its folder.
	PushWorker = "/push-worker.js"
)

// PushFor takes a subscription only while the browser is still this profile. An empty id asks nothing.
func PushFor(profileID string) string {
	if profileID == "" {
		return Push
	}
	return with(Push, "profile", profileID)
}
