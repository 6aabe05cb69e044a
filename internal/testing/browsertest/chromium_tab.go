package browsertest

import (
	"errors"
	"fmt"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// chromiumTab drives a page through the DevTools protocol.
type chromiumTab struct{ page *Page }

func (c chromiumTab) evaluate(expression string) ([]byte, error) {
	answer, err := proto.RuntimeEvaluate{Expression: expression, ReturnByValue: true, AwaitPromise: !c.page.device.NoScripts}.Call(c.page.tab())
	switch {
	case err != nil:
		return nil, err
	case answer.ExceptionDetails != nil:
		return nil, scriptError(answer.ExceptionDetails)
	}
	return []byte(answer.Result.Value.JSON("", "")), nil
}

func scriptError(details *proto.RuntimeExceptionDetails) error {
	if details.Exception != nil && details.Exception.Description != "" {
		return errors.New(details.Exception.Description)
	}
	return errors.New(details.Text)
}

func (c chromiumTab) navigate(address string) error {
	went, err := proto.PageNavigate{URL: address}.Call(c.page.tab())
	if err == nil && went.ErrorText != "" {
		return fmt.Errorf("%s: %s", address, went.ErrorText)
	}
	return err
}

func (c chromiumTab) tap(x, y float64, when time.Time) error {
	tab, at := c.page.tab(), proto.TimeSinceEpoch(float64(when.UnixMicro())/1e6)
	if c.page.device.Touch {
		return errors.Join(
			proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchStart, TouchPoints: []*proto.InputTouchPoint{{X: x, Y: y}}, Timestamp: at}.Call(tab),
			proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}, Timestamp: at}.Call(tab),
		)
	}
	mouse := func(kind proto.InputDispatchMouseEventType) error {
		return proto.InputDispatchMouseEvent{Type: kind, X: x, Y: y, Button: proto.InputMouseButtonLeft, ClickCount: 1, Timestamp: at}.Call(tab)
	}
	return errors.Join(mouse(proto.InputDispatchMouseEventTypeMousePressed), mouse(proto.InputDispatchMouseEventTypeMouseReleased))
}

func (c chromiumTab) screenshot() ([]byte, error) {
	shot, err := proto.PageCaptureScreenshot{}.Call(c.page.tab())
	if err != nil {
		return nil, err
	}
	return shot.Data, nil
}

func (c chromiumTab) cookies() (list []string, err error) {
	jar, err := proto.NetworkGetCookies{}.Call(c.page.tab())
	if err != nil {
		return nil, err
	}
	for _, cookie := range jar.Cookies {
		list = append(list, cookie.Name+"="+cookie.Value)
	}
	return list, nil
}
