package game

// noFood is where the food goes when the snake has left no room for it.
var noFood = myPoint{-1, -1}

// keepFoodOffSnake is the post's exercise, and no part of the listing.
func (gs *gameStatus) keepFoodOffSnake() {
	if gs.snack.Len() == maxWidth*maxHeight {
		gs.ptTar = noFood
		gs.endGame()
		return
	}
	if gs.snack.Index(func(pt myPoint) bool { return pt == gs.ptTar }) >= 0 {
		gs.randTarget()
	}
}
