package framebuf

// Chain is a pair of frame buffers: one is shown while the other is drawn.
type Chain struct {
	front, back *Surface
}

// NewChain returns two black buffers of the given size.
func NewChain(width, height int) *Chain {
	return &Chain{front: New(width, height), back: New(width, height)}
}

// Front returns the last finished frame.
func (c *Chain) Front() *Surface { return c.front }

// Back returns the buffer to draw on. It holds the frame before the front one.
func (c *Chain) Back() *Surface { return c.back }

// Flip makes the back buffer the front one. No pixel is copied.
func (c *Chain) Flip() { c.front, c.back = c.back, c.front }
