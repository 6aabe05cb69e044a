package profiles

import (
	"quarterdeck/handlers/internal/web"
	"quarterdeck/internal/paths"
)

// Register adds the routes.
func (h *Handlers) Register(r web.Router) {
	r.Page(paths.Profile, h.showProfile)
	r.Repeatable(paths.Profile, h.saveProfile)
	r.Page(paths.ProfileData, h.asOwner(h.downloadProfile))
	r.Repeatable(paths.ProfileMail, h.asOwner(h.saveOwnMailbox))
	r.Keyed(paths.RevokeLinks, h.asOwner(h.revokeSeatLinks), h.Cookies.Done(paths.Profile, "revoked"))
	r.Page(paths.AnotherDevice, h.asOwner(h.showPairing))
	r.Keyed(paths.AnotherDevice, h.asOwner(h.offerPairing), web.BackTo(paths.AnotherDevice))
	r.Keyed(paths.Recovery, h.asOwner(h.offerRecovery), h.Cookies.Done(paths.Profile, "recovery"))
	r.EvenIfBanned().Repeatable(paths.SignOut, h.leaving("out", h.signOut))
	r.EvenIfBanned().Repeatable(paths.DeleteProfile, h.leaving("deleted", h.deleteProfile))

	r.Page(paths.SignIn, h.showSignIn)
	r.Keyed(paths.SignIn, h.offerSignIn, web.BackTo(paths.SignInCode))
	r.Page(paths.SignInCode, h.showCodeForm)
	r.Repeatable(paths.SignInCode, h.signInByCode)
	r.Page(paths.SignInLink(":token"), h.confirmSignIn)
	r.Repeatable(paths.SignInLink(":token"), h.signIn)
	r.Page(paths.Mailbox(":token"), h.showMailbox)
	r.EvenIfBanned().Repeatable(paths.Mailbox(":token"), h.saveMailbox)
}
