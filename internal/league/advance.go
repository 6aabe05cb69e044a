package league

import (
	"cmp"
	"slices"

	"quarterdeck/internal/contest"
	"quarterdeck/internal/msg"
	"quarterdeck/internal/refusal"
	"quarterdeck/internal/secret"
	"quarterdeck/internal/table"
	"quarterdeck/internal/table/seating"
	"quarterdeck/models"
	"quarterdeck/rules"
)

// begin makes the draw. Those who never answered their invitation are left out.
func (d *draft) begin() error {
	if d.Joined() < MinPeople {
		return refusal.New(refusal.Invalid, "league.refusal.too-few", "Least", MinPeople, "Number", d.Joined())
	}
	d.drop(func(person models.LeaguePerson) bool { return !person.Joined })
	d.Status, d.TableSize = models.Playing, min(d.TableSize, len(d.People))
	ids, chance := make([]string, len(d.People)), secret.Chance("league")
	for i, person := range d.People {
		ids[i] = person.ID
	}
	contest.Shuffle(ids, chance)
	if d.Format == models.Knockout {
		for tie, group := range drawKnockout(ids, d.TableSize) {
			d.addFixture(0, tie, group)
		}
		return nil
	}
	for _, group := range roundRobin(ids, d.TableSize, chance) {
		d.addFixture(0, 0, group)
	}
	return nil
}

func (d *draft) addFixture(round, tie int, ids []string) {
	fixture := 0
	if len(d.Seats) > 0 {
		fixture = d.Seats[len(d.Seats)-1].Fixture + 1
	}
	for seat, id := range ids {
		d.Seats = append(d.Seats, models.LeagueSeat{LeagueID: d.ID, Fixture: fixture, Seat: seat, Round: round, Tie: tie, PersonID: id})
	}
}

// advance does all that the record calls for. Doing so twice changes nothing.
func (d *draft) advance() error {
	if d.Status != models.Playing {
		return nil
	}
	for d.markAbsent(); d.extendBracket(); {
		d.markAbsent()
	}
	if !slices.ContainsFunc(d.Fixtures(), func(fixture Fixture) bool { return !fixture.Decided() }) {
		d.finish()
		return nil
	}
	return d.startMatches()
}

// markAbsent puts those who have withdrawn last in the fixtures that have not begun.
// One that is left with a single person is decided, as a bye is.
func (d *draft) markAbsent() {
	withdrawn := map[string]bool{}
	for _, person := range d.People {
		withdrawn[person.ID] = person.Withdrawn
	}
	for _, fixture := range d.Fixtures() {
		if fixture.Decided() || fixture.Running() {
			continue
		}
		var present, absent Fixture
		for _, seat := range fixture {
			if seat.Absent = withdrawn[seat.PersonID]; seat.Absent {
				seat.Place = len(fixture) + 1
				absent = append(absent, seat)
			} else {
				present = append(present, seat)
			}
		}
		if len(present) == 1 {
			present[0].Place = 1
		}
		for number, seat := range slices.Concat(present, absent) {
			seat.Seat = number
			fixture[number] = seat
		}
	}
}

// startMatches begins, in order, each fixture whose people all have room for it.
func (d *draft) startMatches() error {
	most, running, fixtures := 1, map[string]int{}, d.Fixtures()
	if d.Pace == models.ByMail {
		most = MostRunning
	}
	occupy := func(fixture Fixture) {
		for _, seat := range fixture.Present() {
			running[seat.PersonID]++
		}
	}
	for _, fixture := range fixtures {
		if fixture.Running() {
			occupy(fixture)
		}
	}
	shown := d.Names()
	for _, fixture := range fixtures {
		busy := func(seat models.LeagueSeat) bool { return running[seat.PersonID] >= most }
		if fixture.Decided() || fixture.Running() || slices.ContainsFunc(fixture.Present(), busy) {
			continue
		}
		if err := d.start(fixture.Present(), shown); err != nil {
			return err
		}
		occupy(fixture)
	}
	return nil
}

func (d *draft) start(fixture Fixture, shown map[string]string) error {
	g, err := rules.Find(d.Game)
	if err != nil {
		return err
	}
	plan := seating.Plan{Game: g, Revision: d.Revision, Options: d.Options, Timing: timing(d.League), Rated: d.Rated, LeagueID: d.ID}
	for _, seat := range fixture {
		plan.Seats = append(plan.Seats, d.seatPlan(d.Person(seat.PersonID), shown[seat.PersonID]))
	}
	match, err := d.batch.Create(g, func(match *table.Draft) error { return d.service.seating.Fill(match, plan) })
	if err != nil {
		return err
	}
	for i := range fixture {
		fixture[i].MatchID = match.ID
	}
	return nil
}

func timing(league models.League) models.Timing {
	return models.Timing{Pace: league.Pace, Seconds: league.Seconds, Forfeits: league.Forfeits}
}

func (r Record) seatPlan(person *models.LeaguePerson, name string) seating.SeatPlan {
	plan := seating.SeatPlan{
		Name: name, Bot: person.Bot, ProfileID: person.ProfileID, Emblem: person.Emblem,
		Address: person.Address, Confirmed: person.Confirmed, Bounce: person.Bounce, Lang: cmp.Or(person.Lang, msg.English.Tag()), LangGuessed: person.LangGuessed,
	}
	for _, hold := range r.Holds {
		if hold.PersonID == person.ID {
			plan.Holders = append(plan.Holders, models.Hold{ProfileID: hold.ProfileID, ByLink: hold.ByLink, ByMail: hold.ByMail, Own: hold.Own})
		}
	}
	return plan
}

func (d *draft) finish() {
	d.Status = models.Over
	for _, person := range d.People {
		if person.Confirmed && person.Bounce == "" && !person.Withdrawn {
			d.mail(person, models.LeagueResultMail)
		}
	}
}

func (d *draft) mail(person models.LeaguePerson, kind models.MailKind) {
	if now := models.Now(); d.service.mail.Enabled() {
		d.Mails = append(d.Mails, models.Mail{ID: secret.ID(), Kind: kind, Address: person.Address, LeagueID: d.ID, Lang: person.Lang, Created: now, Due: now})
	}
}
