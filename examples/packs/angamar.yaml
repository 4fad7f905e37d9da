format: 1
extends: planetary-empires
name: Angamar
summary: Planetary Empires in monthly rounds. Ten tiles win only for a player who has beaten every rival.
credit: After the DC/Arlington campaign at meltaspam.blogspot.com, 2013.

numbers:
  touchingNeeds: 4
  distantNeeds: 7
  months: { about: The last month, default: 6, least: 1, most: 24, clause: P23 }

round: { word: month, weeks: 4 }

ending:
  mustFight: false
  mustBeat: true
  lastRound: months
