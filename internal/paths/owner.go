package paths

// The owner's console, and a member's invitations.
const (
	Owner        = "/owner"
	OwnerReports = Owner + "/reports"
	// OwnerFind looks up a name, or the link of a match or league.
	OwnerFind     = Owner + "/find"
	Invitations   = Profile + "/invitations"
	EndInvitation = Invitations + "/end"
)

// OwnerLink makes whoever opens it an owner.
func OwnerLink(token string) string { return "/o/" + token }

// Finding is what OwnerFind finds for a text.
func Finding(text string) string { return with(OwnerFind, "q", text) }

// OwnerMatch shows a match's names and messages to the owner, and acts on them.
func OwnerMatch(id string) string { return Owner + "/matches/" + id }

// OwnerProfile shows a profile to the owner, and acts on it.
func OwnerProfile(id string) string { return Owner + "/people/" + id }

// Invitation makes whoever opens and accepts it a member.
func Invitation(token string) string { return "/i/" + token }
