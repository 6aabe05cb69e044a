package paths

// The visitor's profile, and the ways into one.
const (
	Profile = "/me"
	// ProfileDevices is the part of the profile's page that lists its devices.
	ProfileDevices = Profile + "#devices"
	ProfileData    = Profile + "/data.json"
	ProfileMail    = Profile + "/mail"
	RevokeLinks    = Profile + "/revoke"
	AnotherDevice  = Profile + "/device"
	Recovery       = Profile + "/recovery"
	SignOut        = Profile + "/sign-out"
	DeleteProfile  = Profile + "/delete"

	SignIn     = "/in"
	SignInCode = SignIn + "/code"
)

// SignInLink signs in whoever opens and confirms it.
func SignInLink(token string) string { return SignIn + "/" + token }

// Mailbox is where an address stops or chooses its mails.
func Mailbox(token string) string { return "/u/" + token }
