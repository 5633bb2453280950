package game

import (
	"fmt"

	"bgisnake/bgi"
	"bgisnake/bios"
)

const (
	boardWidth  = 20
	boardHeight = 20
)

type direction int8

const (
	drLeft direction = iota + 1
	drUp
	drRight
	drDown
)

// The listing's variables that never change.
const (
	cellSize = 10

	boardLeft      = 20
	boardTop       = 20
	scoreBoardLeft = 250
	scoreBoardTop  = 20
	infoLeft       = 250
	infoTop        = 60

	snakeColor = bgi.Yellow
	foodColor  = bgi.Green
	wallColor  = bgi.Blue
	scoreColor = bgi.Cyan
	bkGndColor = bgi.Black
	infoColor  = bgi.LightGray
)

// FrameTime is how many times the board game polls the keyboard and calls
// delay(100) for each move.
const FrameTime = 600

// A square is Board[x][y]: whether the snake is on it, and which way it left.
type square struct {
	body      bool
	direction direction
}

type cell struct{ x, y int }

// Graphics is the part of graphics.h that the board game calls. A [*bgi.Screen] has it.
type Graphics interface {
	InitGraph()
	CloseGraph()
	SetColor(bgi.Color)
	SetFillStyle(bgi.FillStyle, bgi.Color)
	Rectangle(left, top, right, bottom int)
	FloodFill(x, y int, border bgi.Color)
	OutTextXY(x, y int, text string)
	SetTextJustify(horiz, vert bgi.Justify)
	GetTextSettings() bgi.TextSettings
}

// A Board is one run of the board game. Its fields are the listing's globals.
type Board struct {
	bgi  Graphics
	bios *bios.BIOS

	totalScore       int
	direction        direction
	textScore        charArray
	textInfo         charArray
	textCache        charArray
	frameTime        int
	foodEaten        bool
	board            [boardWidth][boardHeight]square
	head, tail, food cell
}

// NewBoard returns a game that is ready for [Board.Main].
// The original never calls srand, which is the same as seed 1.
func NewBoard(graphics Graphics, pc *bios.BIOS, seed uint16) *Board {
	pc.Srand(seed)
	g := &Board{bgi: graphics, bios: pc, frameTime: FrameTime}
	g.textScore, g.textCache = overlappingScore()
	g.textInfo = make(charArray, 100)
	return g
}

// Score returns the score on the screen: 100, and 10 for each meal.
func (g *Board) Score() int { return g.totalScore }

func (g *Board) getKeyCode() bios.Key {
	key := bios.NoKey
	if g.bios.Bioskey(bios.Peek) != bios.NoKey {
		key = g.bios.Bioskey(bios.Read)
	}
	return key
}

func (g *Board) isAvailable(c cell) bool {
	i, j := c.x, c.y
	if i < 0 || i >= boardWidth || j < 0 || j >= boardHeight || g.board[i][j].body {
		return false
	}
	return true
}

func nextCell(c *cell, d direction) {
	switch d {
	case drLeft:
		c.x--
	case drUp:
		c.y--
	case drRight:
		c.x++
	case drDown:
		c.y++
	}
}

func (g *Board) nextFood(c *cell) {
	// Kept bug "same food": nothing calls randomize.
	for count := 0; ; count++ {
		c.x = g.bios.Random(boardWidth)
		c.y = g.bios.Random(boardHeight)
		// Kept bug "food on the head": the head enters the board a move late.
		// The forum ate the bound on count, so that is a guess.
		if !g.board[c.x][c.y].body || count >= boardWidth*boardHeight {
			break
		}
	}
	g.putCell(*c, foodColor)
}

func (g *Board) displayScore() {
	g.bgi.SetColor(bkGndColor)
	if g.textScore[0] != 0 {
		g.bgi.OutTextXY(scoreBoardLeft+10, scoreBoardTop+10, g.textScore.String())
	}
	g.textScore.strcpy(fmt.Sprintf("Score: %-3d", g.totalScore))
	g.bgi.SetColor(scoreColor)
	g.bgi.OutTextXY(scoreBoardLeft+10, scoreBoardTop+10, g.textScore.String())
}

func (g *Board) displayInfo(info charArray) {
	g.bgi.SetColor(bkGndColor)
	g.bgi.OutTextXY(infoLeft, infoTop, g.textInfo.String())
	g.textInfo.strcpy(info.String())
	g.bgi.SetColor(infoColor)
	g.bgi.OutTextXY(infoLeft, infoTop, g.textInfo.String())
}

func (g *Board) putCell(c cell, color bgi.Color) {
	g.bgi.SetColor(color)
	// Kept bug "left for top": the last boardLeft is harmless only because both are 20.
	g.bgi.Rectangle(boardLeft+cellSize*c.x+1, boardTop+cellSize*c.y+1,
		boardLeft+cellSize*(c.x+1), boardLeft+cellSize*(c.y+1))
}

func (g *Board) initGame() {
	clear(g.board[:])
	clear(g.textScore)
	clear(g.textInfo)
	clear(g.textCache)
	g.bgi.InitGraph()

	g.bgi.SetColor(wallColor)
	g.bgi.SetFillStyle(bgi.SolidFill, bgi.Cyan)
	g.bgi.Rectangle(boardLeft-1, boardTop-1, boardLeft+cellSize*boardWidth+1, boardTop+cellSize*boardHeight+1)
	g.bgi.Rectangle(boardLeft-4, boardTop-4, boardLeft+cellSize*boardWidth+4, boardTop+cellSize*boardHeight+4)
	g.bgi.FloodFill(boardLeft-2, boardTop-2, wallColor)

	g.head.x = 2
	g.head.y = 2
	g.tail.x = g.head.x - 1
	g.tail.y = g.head.y
	g.direction = drRight
	g.board[g.head.x][g.head.y] = square{true, g.direction}
	g.board[g.tail.x][g.tail.y] = square{true, g.direction}
	g.putCell(g.head, snakeColor)
	g.putCell(g.tail, snakeColor)

	g.nextFood(&g.food)
	g.foodEaten = false

	g.bgi.SetColor(bgi.DarkGray)
	g.bgi.Rectangle(scoreBoardLeft, scoreBoardTop, scoreBoardLeft+120, scoreBoardTop+30)
	g.totalScore = 100
	g.displayScore()
	g.textCache.strcpy("SNAKE GAME. --by hoodlum1980")
	g.displayInfo(g.textCache)
	g.bgi.SetColor(bgi.DarkGray)
	g.bgi.OutTextXY(infoLeft, infoTop+50, "P -- Pause Game;")
	g.bgi.OutTextXY(infoLeft, infoTop+62, "ESC -- Exit Game;")
}

func (g *Board) playGame() {
	key, tick := bios.NoKey, 0
	headDirection := staleHeadDirection
	for key != bios.KeyEsc {
		for key = g.getKeyCode(); key == bios.NoKey; key = g.getKeyCode() {
			tick++
			if tick >= g.frameTime {
				tick = 0
				// Kept bug "late meal": in this order the score comes a move
				// after the head reaches the food, and new food a move after that.
				if g.foodEaten {
					g.nextFood(&g.food)
					g.foodEaten = false
				}
				if g.head.x == g.food.x && g.head.y == g.food.y {
					g.totalScore += 10
					g.displayScore()
					g.foodEaten = true
				} else {
					tailDirection := g.board[g.tail.x][g.tail.y].direction
					g.putCell(g.tail, bkGndColor)
					g.board[g.tail.x][g.tail.y] = square{}
					nextCell(&g.tail, tailDirection)
				}
				g.board[g.head.x][g.head.y] = square{true, g.direction}
				headDirection = g.direction
				nextCell(&g.head, g.direction)
				if !g.isAvailable(g.head) {
					goto gameOver
				}
				g.putCell(g.head, snakeColor)
			}
			g.bios.Delay(100)
		}
		// Kept bug "one turn a move": every arrow is judged against the last
		// move, so of several the last that is no reversal wins.
		switch key {
		case bios.KeyLeft:
			if headDirection != drRight {
				g.direction = drLeft
			}
		case bios.KeyUp:
			if headDirection != drDown {
				g.direction = drUp
			}
		case bios.KeyRight:
			if headDirection != drLeft {
				g.direction = drRight
			}
		case bios.KeyDown:
			if headDirection != drUp {
				g.direction = drDown
			}
		case bios.KeyP: // Kept bug "capital P": with Shift or Caps Lock the code is another.
			g.pauseGame() // Kept bug "Esc resumes": the result is dropped.
		}
	}
gameOver:
	g.drawGameOver()
}

func (g *Board) pauseGame() bios.Key {
	key := bios.NoKey
	g.textCache.strcpy("Press P to Resume!")
	g.displayInfo(g.textCache)
	for key != bios.KeyP && key != bios.KeyEsc {
		for key = g.getKeyCode(); key == bios.NoKey; key = g.getKeyCode() {
		}
	}
	// Kept bug "lost space": this is not quite the title that initGame drew.
	g.textCache.strcpy("SNAKE GAME.--by hoodlum1980")
	g.displayInfo(g.textCache)
	return key
}

func (g *Board) drawGameOver() {
	cx := boardLeft + cellSize*boardWidth/2
	cy := boardTop + cellSize*boardHeight/2
	textInfos := g.bgi.GetTextSettings()
	g.bgi.SetColor(bgi.DarkGray)
	g.bgi.SetFillStyle(bgi.SolidFill, bgi.Red)
	g.bgi.Rectangle(cx-62, cy-22, cx+62, cy+22)
	g.bgi.FloodFill(cx, cy, bgi.DarkGray)
	g.bgi.Rectangle(cx-60, cy-20, cx+60, cy+20)
	g.bgi.SetTextJustify(bgi.CenterText, bgi.CenterText)
	g.bgi.SetColor(bgi.White)
	g.bgi.OutTextXY(cx, cy, "GAME OVER!")
	g.bgi.SetTextJustify(textInfos.Horiz, textInfos.Vert)
}

func (g *Board) quitGame() {
	g.bgi.CloseGraph()
}

// Main plays one game, and returns at the first key after GAME OVER.
func (g *Board) Main() {
	g.initGame()
	g.playGame()
	g.bios.Getch()
	g.quitGame()
}
