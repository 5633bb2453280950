package game

import (
	"github.com/gammazero/deque"

	"bgisnake/internal/crand"
)

const (
	maxWidth  = 16
	maxHeight = 16
	sleepTime = 250
)

// A VirtualKey is a Windows virtual-key code.
type VirtualKey uint8

// The keys that the console game asks for.
const (
	VKLeft VirtualKey = iota + 0x25
	VKUp
	VKRight
	VKDown
)

// Windows is what the console game takes from Windows and its C++ library.
type Windows interface {
	// GetAsyncKeyState has its high bit set while the key is down.
	GetAsyncKeyState(VirtualKey) uint16
	// Sleep lets ms milliseconds pass.
	Sleep(ms uint32)
	// Cls is system("cls").
	Cls()
	// Println is cout << line << endl. It must not keep line.
	Println(line []byte)
	// Getchar waits for Enter.
	Getchar()
}

// ConsoleRules chooses among the console game's variants.
// The zero value is the post's revised version.
type ConsoleRules struct {
	// FirstListing is the game before the revision: a turn of 180 degrees kills.
	FirstListing bool
	// FairFood solves the exercise that the post leaves to its reader: food
	// never lands on the snake, and the game is over when the snake fills the map.
	FairFood bool
}

// A Console is one run of the console game, which is any number of games.
type Console struct {
	windows Windows
	rand    crand.Microsoft
	rules   ConsoleRules
	meals   int
	current *gameStatus // for [Console.Deque]
}

// NewConsole returns a program that is ready for [Console.Main].
// The original never calls srand, which is the same as seed 1.
func NewConsole(windows Windows, seed uint32, rules ConsoleRules) *Console {
	return &Console{windows: windows, rand: crand.Microsoft(seed), rules: rules}
}

// Score returns the number of meals in the current game. The original shows no score.
func (c *Console) Score() int { return c.meals }

func (c *Console) keyDown(vkCode VirtualKey) bool {
	return c.windows.GetAsyncKeyState(vkCode)&0x8000 != 0
}

type myPoint struct{ x, y int }

type state int

const (
	running state = iota
	end
)

type gameStatus struct {
	*Console
	gameMap   [maxHeight][maxWidth]byte
	snack     deque.Deque[myPoint] // the listing's spelling
	ptTar     myPoint
	gameState state
	dir       byte // 'w', 's', 'a' or 'd'
}

func (c *Console) newGameStatus() *gameStatus {
	gs := &gameStatus{Console: c}
	c.current = gs
	gs.meals = 0
	gs.initMap()
	gs.snack.PushBack(myPoint{maxWidth / 2, maxHeight / 2})
	gs.snack.PushBack(myPoint{maxWidth / 2, maxHeight/2 - 1})
	gs.snack.PushBack(myPoint{maxWidth / 2, maxHeight/2 - 2})
	gs.randTarget()
	gs.dir = 's'
	gs.gameState = running
	return gs
}

func (gs *gameStatus) endGame() {
	gs.gameState = end
}

func (gs *gameStatus) initMap() {
	for i := range maxHeight {
		copy(gs.gameMap[i][:], "----------------")
	}
}

func (gs *gameStatus) randTarget() {
	// Kept bug "same food": nothing calls srand.
	gs.ptTar.x = gs.rand.Rand() % maxWidth
	gs.ptTar.y = gs.rand.Rand() % maxHeight
	// Kept bug "food on the body": the listing looks no further.
	if gs.rules.FairFood {
		gs.keepFoodOffSnake()
	}
}

func inMap(pt myPoint) bool {
	return pt.x < maxWidth && pt.y < maxHeight && pt.x >= 0 && pt.y >= 0
}

func (gs *gameStatus) refreshMap() {
	gs.initMap()
	for i := range gs.snack.Len() {
		gs.gameMap[gs.snack.At(i).y][gs.snack.At(i).x] = 'x'
	}
	if gs.ptTar != noFood {
		gs.gameMap[gs.ptTar.y][gs.ptTar.x] = '@'
	}
}

func (gs *gameStatus) showMap() {
	gs.windows.Cls()
	for i := range maxHeight {
		gs.windows.Println(gs.gameMap[i][:])
	}
}

func (gs *gameStatus) nextState() {
	head := gs.snack.Front()
	switch gs.dir {
	case 's':
		head.y++
	case 'a':
		head.x--
	case 'd':
		head.x++
	case 'w':
		head.y--
	}

	if !inMap(head) {
		gs.endGame()
		return
	}

	// Kept bug "solid tail": the cell that the tail is about to leave kills too.
	for i := range gs.snack.Len() {
		if head == gs.snack.At(i) {
			gs.endGame()
			return
		}
	}

	if head == gs.ptTar {
		gs.snack.PushFront(head)
		gs.meals++
		gs.randTarget()
	} else {
		gs.snack.PushFront(head)
		gs.snack.PopBack()
	}
}

func (gs *gameStatus) setDirection() {
	// Kept bug "lost tap": only a key that is down at this instant counts.
	switch {
	case gs.keyDown(VKLeft):
		gs.turn('a', 'd')
	case gs.keyDown(VKDown):
		gs.turn('s', 'w')
	case gs.keyDown(VKUp):
		gs.turn('w', 's')
	case gs.keyDown(VKRight):
		gs.turn('d', 'a')
	}
}

// turn is the one thing in which the post's two versions differ.
func (gs *gameStatus) turn(dir, opposite byte) {
	// Kept bug "fatal reversal": the first listing lets the snake turn into its neck.
	if gs.dir != opposite || gs.rules.FirstListing {
		gs.dir = dir
	}
}

func (gs *gameStatus) gameMainLoop() {
	for gs.gameState != end {
		gs.windows.Sleep(sleepTime) // Kept bug "blank start": nothing is drawn before the first move.
		gs.setDirection()

		gs.nextState()
		gs.refreshMap()
		gs.showMap()
	}
}

// Main plays one game after another. Like the original it never returns;
// a method of [Windows] can end it with [runtime.Goexit] or a panic.
func (c *Console) Main() {
	for {
		gs := c.newGameStatus()
		gs.gameMainLoop()
		c.windows.Println([]byte("Game Over!"))
		c.windows.Getchar()
	}
}
