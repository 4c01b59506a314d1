package vram

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

func newPool(t rapid.TB, budget Size) *Pool {
	t.Helper()
	pool, err := New(budget)
	if err != nil {
		t.Fatal(err)
	}
	return pool
}

func markedTile(width int, mark uint16) *framebuf.Surface {
	tile := framebuf.New(width, 1)
	for i := range tile.Pix {
		tile.Pix[i] = mark
	}
	return tile
}

func TestBudgetsOutOfRangeAreRefused(t *testing.T) {
	for _, budget := range []Size{-1, 0, MaxBudget + 1} {
		if _, err := New(budget); err == nil || !strings.Contains(err.Error(), "1GiB") {
			t.Errorf("New(%v) gave %v, want an error stating the limit", budget, err)
		}
	}
}

func TestSmallBudgetIsRefusedWithTheSizeNeeded(t *testing.T) {
	size := image.Pt(768, 544)
	for _, budget := range []Size{1, 816*KiB - 1} {
		if _, err := newPool(t, budget).MapBuffer(size); err == nil || !strings.Contains(err.Error(), "needs 816KiB") {
			t.Errorf("budget %v gave %v, want the size needed", budget, err)
		}
	}
	if buffer, err := newPool(t, 816*KiB).MapBuffer(size); err != nil || buffer.Rect.Size() != size {
		t.Errorf("the size needed gave %v, %v", buffer.Rect, err)
	}
}

func TestOldestVariantIsEvictedAndPinnedDataStays(t *testing.T) {
	pool := newPool(t, 24)
	pinned := pool.PinTile(markedTile(4, 1))
	a, b, c := VariantTile(markedTile(4, 2)), VariantTile(markedTile(4, 3)), VariantTile(markedTile(4, 4))
	for _, tile := range []*Tile{&a, &b, &a, &c, &b, &pinned} {
		pool.UseTile(tile)
	}
	want := Stats{Budget: 24, Used: 24, Peak: 24, Hits: 3, Misses: 3, Evictions: 1}
	if got := pool.Stats(); got != want || a.resident {
		t.Errorf("got %+v with the oldest resident: %v; want %+v", got, a.resident, want)
	}

	pool.Reset()
	if got := pool.Stats(); got != (Stats{Budget: 24}) || b.resident {
		t.Errorf("after Reset: %+v, with a variant resident: %v", got, b.resident)
	}
}

func TestAnyUseKeepsPixelsAndBudget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		budget := Size(rapid.IntRange(1, 600).Draw(t, "budget"))
		pool := newPool(t, budget)
		var tiles []*Tile
		for step := range 100 {
			pixels := markedTile(rapid.IntRange(1, 60).Draw(t, "width"), uint16(step))
			switch action := rapid.IntRange(0, 30).Draw(t, "action"); {
			case action == 30:
				tiles = append(tiles, new(pool.PinTile(pixels)))
			case action > 24 || len(tiles) == 0:
				tiles = append(tiles, new(VariantTile(pixels)))
			}
			tile := rapid.SampledFrom(tiles).Draw(t, "tile")
			if got := pool.UseTile(tile); !slices.Equal(got.Pix, tile.system.Pix) {
				t.Fatalf("got pixels %v, want %v", got.Pix, tile.system.Pix)
			}

			var resident Size
			for _, tile := range tiles {
				if tile.resident {
					resident += Size(aligned(surfaceBytes(tile.system)))
				}
			}
			if stats := pool.Stats(); stats.Used != resident || stats.Peak > budget || stats.Hits+stats.Misses != uint64(step+1) {
				t.Fatalf("%+v with %v resident after %d uses", stats, resident, step+1)
			}
		}
	})
}

func TestSpritesLookTheSameInAndOutOfThePool(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 9, 7))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i * 37)
	}
	sprite, err := rleasm.Encode(picture)
	if err != nil {
		t.Fatal(err)
	}
	for room, wantHits := range []uint64{0, 2, 3} {
		pool := newPool(t, Size(room*sprite.Bytes()+1))
		pinned, variant := pool.PinSprite(sprite), VariantSprite(sprite)
		for _, handle := range []*Sprite{&pinned, &variant, &pinned, &variant} {
			if !bytes.Equal(pool.UseSprite(handle).Image().Pix, sprite.Image().Pix) {
				t.Errorf("with room for %d, the pixels differ", room)
			}
		}
		if got := pool.Stats().Hits; got != wantHits {
			t.Errorf("with room for %d: %d hits, want %d", room, got, wantHits)
		}
	}
}

func TestSnapshotLastsUntilEvicted(t *testing.T) {
	pool := newPool(t, 8)
	var first, second Snapshot
	if pool.Recall(&first) != nil {
		t.Error("an empty snapshot has pixels")
	}
	pool.Store(&first, markedTile(4, 1))
	pool.Store(&first, markedTile(4, 2))
	if got := pool.Recall(&first); got == nil || got.Pix[3] != 2 || pool.Stats().Evictions != 0 {
		t.Errorf("got %v and %+v, want the second picture stored in place", got, pool.Stats())
	}
	pool.Store(&second, markedTile(4, 3))
	if pool.Recall(&first) != nil {
		t.Error("an evicted snapshot has pixels")
	}
}

func TestPinningLeavesTheReserve(t *testing.T) {
	pool, err := New(KiB)
	if err != nil {
		t.Fatal(err)
	}
	pool.Reserve(400)
	if pool.pin(400) == nil || pool.pin(400) != nil || pool.cache(new(slot), 600) == nil {
		t.Errorf("%+v", pool.Stats())
	}
	if pool.Reset(); pool.pin(1024) == nil {
		t.Error("the reserve outlived Reset")
	}
}

func TestAFullPoolAdmitsOnlyWhatKeepsMissing(t *testing.T) {
	pool, err := New(KiB)
	if err != nil {
		t.Fatal(err)
	}
	var slots [4]slot
	for i := range 3 {
		if pool.admit(&slots[i], 512) == nil {
			t.Fatalf("variant %d was refused before any eviction", i)
		}
	}
	misses := 1
	for misses < 100 && pool.admit(&slots[3], 512) == nil {
		misses++
	}
	if misses != 16 {
		t.Errorf("admitted at miss %d", misses)
	}
}
