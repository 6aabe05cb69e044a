package account

import (
	"quarterdeck/internal/msg"
	"quarterdeck/models"
)

// wrapAnywhere is the class that lets a long address break on a phone.
const wrapAnywhere = "[overflow-wrap:anywhere]"

func outcomeWords(outcome models.Outcome) msg.Msg {
	return msg.New("account.outcome." + string(outcome))
}
