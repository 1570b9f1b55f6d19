"""What the game says of a touch that did not count."""

CHANGED = "Skjermen endra seg akkurat no. Sjå etter, og trykk på nytt."
IN_A_RUN = "Du trykte fleire gonger på rad. Vent litt, og trykk så éin gong."
HELD = "Trykk kort, utan å halde."
SLID = "Fingeren glei. Trykk utan å flytte han."
CROWDED = "Éin finger om gongen, takk."
BROAD = "Det var eit breitt trykk. Bruk éin fingertupp."
