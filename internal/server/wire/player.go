package wire

import "context"

// LocalPlayer is the one player of a server on loopback.
const LocalPlayer = "local"

type playerKey struct{}

// WithPlayer marks a request's context with the id of the player who sent it.
func WithPlayer(ctx context.Context, id string) context.Context {
	return context.WithValue(ctx, playerKey{}, id)
}

// Player returns the id of the player who sent a request.
func Player(ctx context.Context) string {
	if id, ok := ctx.Value(playerKey{}).(string); ok {
		return id
	}
	return LocalPlayer
}
