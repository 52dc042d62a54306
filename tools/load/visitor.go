package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
)

// visitor is a browser, with a player and connections of its own.
type visitor struct {
	url    string
	client *http.Client
	secret string // of the class that it teaches
}

func newVisitor(url string) *visitor {
	jar, _ := cookiejar.New(nil) // it cannot fail
	return &visitor{url: url, client: &http.Client{Jar: jar, Transport: new(http.Transport)}}
}

// call asks the API, with a GET if there is no body.
func call[Answer any](ctx context.Context, v *visitor, path string, body any) (answer Answer, err error) {
	method, text := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		if text, err = json.Marshal(body); err != nil {
			return answer, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, v.url+"/api"+path, bytes.NewReader(text))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Authorization", "Bearer "+v.secret)
	response, err := v.client.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if text, err = io.ReadAll(response.Body); err != nil {
		return answer, err
	}
	if response.StatusCode != http.StatusOK {
		return answer, fmt.Errorf("%s was refused: %s: %s", path, response.Status, text)
	}
	return answer, json.Unmarshal(text, &answer)
}
