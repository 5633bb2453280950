// Package explore generates games for programs whose rules it does not know.
//
// A game begins as a seeded plan of actions, each some moves after the one before. How many steps a move takes,
// and whether an action is a key, a typed line or a click, is found by playing the plan to the program.
//
// A [Series] makes its plans blindly. An [Explorer] follows the program as it runs, keeps the games that
// reach something new, and goes on from them with the input that the program has been looking for.
//
// The first game is blind, with 60 actions. Then come the games that reach the most, and then others that go on from
// something that was found. Exploring a source ends when 64 games have found nothing, or after 150 games and 1,500
// million instructions, or after four times as many instructions. A game ends after 600 steps that draw or keep a key
// waiting, or 6,000 in a long one, counted from where it goes on. Of the games that hang, one is compared in which all
// sources do, and one in which only some do. The others stop short of their hang.
package explore
