<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Easy</source>
        <translation>Lett</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Middels</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Vanskelig</translation>
    </message>
    <message>
        <source>“That would give you a whole group too cheaply.”</source>
        <translation>«Da får du en hel gruppe for billig.»</translation>
    </message>
    <message>
        <source>“I will not break up my group for that.”</source>
        <translation>«Jeg deler ikke opp gruppen min for det.»</translation>
    </message>
    <message>
        <source>“I need my cash right now.”</source>
        <translation>«Jeg trenger pengene mine akkurat nå.»</translation>
    </message>
    <message>
        <source>“The price is fair, but a whole group lasts and cash does not. I want more.”</source>
        <translation>«Prisen er grei, men en hel gruppe varer, og det gjør ikke penger. Jeg vil ha mer.»</translation>
    </message>
    <message>
        <source>“The offer is fair, but I trade only when I am sure to gain.”</source>
        <translation>«Tilbudet er greit, men jeg bytter bare når jeg er sikker på å tjene på det.»</translation>
    </message>
    <message>
        <source>“That would be a bad trade for you.”</source>
        <translation>«Det ville vært et dårlig bytte for deg.»</translation>
    </message>
    <message>
        <source>“I would give more than I get.”</source>
        <translation>«Da gir jeg mer enn jeg får.»</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} og {last}</translation>
    </message>
    <message>
        <source>{first} or {last}</source>
        <translation>{first} eller {last}</translation>
    </message>
    <message>
        <source>at “{square}”</source>
        <translation>på «{square}»</translation>
    </message>
    <message>
        <source>out of “{square}”</source>
        <translation>ut av «{square}»</translation>
    </message>
    <message>
        <source>{squares}, whichever comes first</source>
        <translation>{squares}, det som kommer først</translation>
    </message>
    <message>
        <source>the bank</source>
        <translation>banken</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken er full.</translation>
    </message>
    <message>
        <source>The game is not allowed to save here.</source>
        <translation>Spillet får ikke lov til å lagre her.</translation>
    </message>
    <message>
        <source>The folder is gone.</source>
        <translation>Mappen er borte.</translation>
    </message>
    <message>
        <source>A file stands where a folder should be.</source>
        <translation>Det ligger en fil der det skulle vært en mappe.</translation>
    </message>
    <message>
        <source>The name is too long for this disk.</source>
        <translation>Navnet er for langt for denne disken.</translation>
    </message>
    <message>
        <source>The file is too large for this disk.</source>
        <translation>Filen er for stor for denne disken.</translation>
    </message>
    <message>
        <source>The disk does not answer.</source>
        <translation>Disken svarer ikke.</translation>
    </message>
    <message>
        <source>The system says: {reason}</source>
        <translation>Systemet sier: {reason}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>It cannot be read just now. The files are left as they are, so try again in a moment.</source>
        <translation>Det kan ikke leses akkurat nå. Filene er urørt, så prøv igjen om litt.</translation>
    </message>
    <message>
        <source>It has been deleted or moved.</source>
        <translation>Det er slettet eller flyttet.</translation>
    </message>
    <message>
        <source>It was saved by a newer version. Update the game to continue it. The files are left as they are.</source>
        <translation>Det er lagret av en nyere versjon. Oppdater spillet for å fortsette. Filene ligger urørt.</translation>
    </message>
    <message>
        <source>The save is damaged, and so is the one before it. The files are left as they are.</source>
        <translation>Lagringen er skadet, og det er den forrige også. Filene ligger urørt.</translation>
    </message>
    <message>
        <source>dd/MM/yyyy HH:mm</source>
        <translation>dd.MM.yyyy &apos;kl.&apos; HH.mm</translation>
    </message>
    <message>
        <source>The game is kept for {count} min more.</source>
        <translation>Spillet venter i {count} min til.</translation>
    </message>
    <message>
        <source>today</source>
        <translation>i dag</translation>
    </message>
    <message>
        <source>We open {day} at {time}.</source>
        <translation>Vi åpner {day} klokken {time}.</translation>
    </message>
    <message>
        <source>Someone has paused this game, and may come back to it. A new game takes its place.</source>
        <translation>Noen har satt dette spillet på pause, og kan komme tilbake. Et nytt spill tar plassen til dette.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Starte et nytt spill?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>If not, the game ends in {count} s.</source>
        <translation>Ellers slutter spillet om {count} s.</translation>
    </message>
    <message>
        <source>Are you still playing?</source>
        <translation>Spiller dere fortsatt?</translation>
    </message>
    <message>
        <source>No, we are done</source>
        <translation>Nei, vi er ferdige</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Spill videre</translation>
    </message>
    <message>
        <source>The game waits until you carry on.</source>
        <translation>Spillet venter til dere fortsetter.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>PIN or recovery code</source>
        <translation>PIN eller reservekode</translation>
    </message>
    <message>
        <source>That is not the recovery code.</source>
        <translation>Det er feil reservekode.</translation>
    </message>
    <message>
        <source>Wait {count} s before the next try.</source>
        <translation>Vent {count} s før neste forsøk.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Det er feil PIN-kode.</translation>
    </message>
    <message>
        <source>The settings were not saved. {cause}</source>
        <translation>Innstillingene ble ikke lagret. {cause}</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Kiosk</translation>
    </message>
    <message>
        <source>At least one must be on offer.</source>
        <translation>Minst ett valg må være på.</translation>
    </message>
    <message>
        <source>Add a board from a file</source>
        <translation>Legg til et brett fra en fil</translation>
    </message>
    <message>
        <source>Length: {name}</source>
        <translation>Lengde: {name}</translation>
    </message>
    <message>
        <source>A timed game lasts</source>
        <translation>Et spill på tid varer</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Visitors may type names</source>
        <translation>Gjester kan skrive navn</translation>
    </message>
    <message>
        <source>Large screen</source>
        <translation>Storskjerm</translation>
    </message>
    <message>
        <source>The venue’s name</source>
        <translation>Navnet på stedet</translation>
    </message>
    <message>
        <source>A message on the invitation</source>
        <translation>En melding på invitasjonen</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>There is no logo.</source>
        <translation>Det er ingen logo.</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Fjern logoen</translation>
    </message>
    <message>
        <source>The screen lies flat</source>
        <translation>Skjermen ligger flatt</translation>
    </message>
    <message>
        <source>The highest volume</source>
        <translation>Høyeste lydstyrke</translation>
    </message>
    <message>
        <source>Music during a game</source>
        <translation>Musikk under spillet</translation>
    </message>
    <message>
        <source>Sound in the demonstration</source>
        <translation>Lyd i demonstrasjonen</translation>
    </message>
    <message>
        <source>Close outside opening hours</source>
        <translation>Steng utenom åpningstiden</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Stengt</translation>
    </message>
    <message>
        <source>{day}: opens at</source>
        <translation>{day}: åpner klokken</translation>
    </message>
    <message>
        <source>{day}: closes at</source>
        <translation>{day}: stenger klokken</translation>
    </message>
    <message>
        <source>All weekdays as Monday</source>
        <translation>Alle hverdager som mandag</translation>
    </message>
    <message>
        <source>The visitor has left after this long without a touch</source>
        <translation>Gjesten har gått etter så lenge uten et trykk</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunder</translation>
    </message>
    <message>
        <source>That is as far as it goes.</source>
        <translation>Lenger går det ikke.</translation>
    </message>
    <message>
        <source>Windows has no voice for this language. Add one in its settings, under Time &amp; language, Speech.</source>
        <translation>Windows har ingen stemme for dette språket. Legg til en i innstillingene, under Tid og språk, Tale.</translation>
    </message>
    <message>
        <source>There is no voice for this language. Install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Det finnes ingen stemme for dette språket. Installer pakkene speech-dispatcher og espeak-ng.</translation>
    </message>
    <message>
        <source>Every seat is taken. Tap a cross to free one.</source>
        <translation>Alle plassene er tatt. Trykk på et kryss for å gjøre en ledig.</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Penger</translation>
    </message>
    <message>
        <source>Throws first</source>
        <translation>Kaster først</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tittel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Spørsmål</translation>
    </message>
    <message>
        <source>A few words</source>
        <translation>Noen ord</translation>
    </message>
    <message>
        <source>Two players cannot both be called {name}.</source>
        <translation>To spillere kan ikke begge hete {name}.</translation>
    </message>
    <message>
        <source>If you leave now, the latest changes are lost.</source>
        <translation>Går du ut nå, mister du de siste endringene.</translation>
    </message>
    <message>
        <source>The position is not saved</source>
        <translation>Stillingen er ikke lagret</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Gå ut likevel</translation>
    </message>
    <message>
        <source>All on one side</source>
        <translation>Alle på samme side</translation>
    </message>
    <message>
        <source>Around the table</source>
        <translation>Rundt bordet</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Skriv et navn først.</translation>
    </message>
    <message>
        <source>The settings could not be read</source>
        <translation>Kunne ikke lese innstillingene</translation>
    </message>
    <message>
        <source>The game could not be saved, so the latest moves would be lost.</source>
        <translation>Spillet kunne ikke lagres, så de siste trekkene ville gått tapt.</translation>
    </message>
    <message>
        <source>The story of this game cannot be told.</source>
        <translation>Historien om dette spillet kan ikke vises.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Filen kan ikke leses.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Det gikk ikke</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Oppgaver</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>Et tomt brett</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dette spillet</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>En oppgave</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>Ny stilling</translation>
    </message>
    <message>
        <source>What should it start from?</source>
        <translation>Hva skal den starte fra?</translation>
    </message>
    <message>
        <source>Add a position</source>
        <translation>Legg til en stilling</translation>
    </message>
    <message>
        <source> (copy)</source>
        <translation> (kopi)</translation>
    </message>
    <message>
        <source>Send the file as you like. Others bring it in with “Positions” and “Add a file”.</source>
        <translation>Send filen slik du vil. Andre henter den inn med «Stillinger» og «Legg til en fil».</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dette kan du ikke angre.</translation>
    </message>
    <message>
        <source>Delete this position?</source>
        <translation>Slette denne stillingen?</translation>
    </message>
    <message>
        <source>The game itself is fine, and the log starts afresh. The old file is kept aside.</source>
        <translation>Selve spillet er i orden, og loggen begynner på nytt. Den gamle filen er tatt vare på.</translation>
    </message>
    <message>
        <source>The game itself is fine, but the log has gaps. The damaged file is kept aside.</source>
        <translation>Selve spillet er i orden, men loggen har hull. Den skadede filen er tatt vare på.</translation>
    </message>
    <message>
        <source>The last game cannot be opened</source>
        <translation>Det siste spillet kan ikke åpnes</translation>
    </message>
    <message>
        <source>The saved games cannot be read just now. Try again in a moment.</source>
        <translation>De lagrede spillene kan ikke leses akkurat nå. Prøv igjen om litt.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Greit</translation>
    </message>
    <message>
        <source>The sound is off. Switch it on in the settings.</source>
        <translation>Lyden er av. Slå den på i innstillingene.</translation>
    </message>
    <message>
        <source>This game is open in another window</source>
        <translation>Spillet er åpent i et annet vindu</translation>
    </message>
    <message>
        <source>Play on there, or close that window first.</source>
        <translation>Spill videre der, eller lukk det vinduet først.</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Spillet kan ikke åpnes</translation>
    </message>
    <message>
        <source>The usual setting is used for what could not be read.</source>
        <translation>Den vanlige innstillingen brukes for det som ikke kunne leses.</translation>
    </message>
    <message>
        <source>There is a fault in the file.</source>
        <translation>Det er feil i filen.</translation>
    </message>
    <message>
        <source>The newest save was damaged</source>
        <translation>Den siste lagringen var skadet</translation>
    </message>
    <message>
        <source>The game continues from the save before it, at most one move back. The damaged file is kept aside.</source>
        <translation>Spillet fortsetter fra lagringen før, høyst ett trekk tilbake. Den skadede filen er tatt vare på.</translation>
    </message>
    <message>
        <source>Part of the log was damaged</source>
        <translation>En del av loggen var skadet</translation>
    </message>
    <message>
        <source>The log was too long to read</source>
        <translation>Loggen var for lang til å leses</translation>
    </message>
    <message>
        <source>The screen changed just now. Have a look, and tap again.</source>
        <translation>Skjermen endret seg akkurat nå. Se etter, og trykk på nytt.</translation>
    </message>
    <message>
        <source>You were still tapping. Wait a moment, then tap once.</source>
        <translation>Du trykket flere ganger på rad. Vent litt, og trykk så én gang.</translation>
    </message>
    <message>
        <source>Tap briefly, without holding.</source>
        <translation>Trykk kort, uten å holde.</translation>
    </message>
    <message>
        <source>Your finger slid. Tap without moving it.</source>
        <translation>Fingeren gled. Trykk uten å flytte den.</translation>
    </message>
    <message>
        <source>One finger at a time, please.</source>
        <translation>Én finger om gangen, takk.</translation>
    </message>
    <message>
        <source>That was a broad touch. Use one fingertip.</source>
        <translation>Det var et bredt trykk. Bruk én fingertupp.</translation>
    </message>
    <message>
        <source>This is the last round. Then the richest player wins.</source>
        <translation>Dette er siste omgang. Så vinner den rikeste.</translation>
    </message>
    <message>
        <source>The game ends as soon as no bill or auction is waiting.</source>
        <translation>Spillet slutter så snart ingen regning eller auksjon venter.</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Siste omgang</translation>
    </message>
    <message>
        <source>Nearly over</source>
        <translation>Snart slutt</translation>
    </message>
    <message>
        <source>Round {count}/{all}</source>
        <translation>Omgang {count}/{all}</translation>
    </message>
    <message>
        <source>Going once …</source>
        <translation>Første gang …</translation>
    </message>
    <message>
        <source>Going twice …</source>
        <translation>Andre gang …</translation>
    </message>
    <message>
        <source>For the last time …</source>
        <translation>Tredje gang …</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>linje {line}</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>bildet er skadet</translation>
    </message>
    <message>
        <source>houses</source>
        <translation>hus</translation>
    </message>
    <message>
        <source>hotels</source>
        <translation>hotell</translation>
    </message>
    <message>
        <source>the bank is {count} short of the {what} that stand here</source>
        <translation>banken mangler {count} {what} til det som står her</translation>
    </message>
    <message>
        <source>she stands only on a deed or on Start</source>
        <translation>hun står bare på en tomt eller på Start</translation>
    </message>
    <message>
        <source>so many are out that the game would be over</source>
        <translation>så mange er ute at spillet ville vært slutt</translation>
    </message>
    <message>
        <source>player {player} is out</source>
        <translation>spiller {player} er ute</translation>
    </message>
    <message>
        <source>a jailed player stands on square {square}</source>
        <translation>en spiller som sitter fast, står på rute {square}</translation>
    </message>
    <message>
        <source>only a jailed player has attempts</source>
        <translation>bare en spiller som sitter fast, har forsøk</translation>
    </message>
    <message>
        <source>a player who is out has no cash or cards, and is not jailed</source>
        <translation>en spiller som er ute, har verken penger eller kort, og sitter ikke fast</translation>
    </message>
    <message>
        <source>{card} is not a card that can be kept</source>
        <translation>{card} er ikke et kort man kan ta vare på</translation>
    </message>
    <message>
        <source>{card} is held more than once</source>
        <translation>{card} er delt ut mer enn én gang</translation>
    </message>
    <message>
        <source>square {square} cannot be owned</source>
        <translation>ingen kan eie rute {square}</translation>
    </message>
    <message>
        <source>its owner, player {player}, is out</source>
        <translation>eieren, spiller {player}, er ute</translation>
    </message>
    <message>
        <source>only streets have buildings</source>
        <translation>bare gater har bygninger</translation>
    </message>
    <message>
        <source>in a short game a hotel (5) follows {count} houses</source>
        <translation>i et raskt spill kommer hotellet (5) etter {count} hus</translation>
    </message>
    <message>
        <source>buildings need one owner for the whole group</source>
        <translation>bygninger krever at hele fargegruppen har samme eier</translation>
    </message>
    <message>
        <source>buildings cannot stand in a group with a mortgage</source>
        <translation>det kan ikke stå bygninger i en fargegruppe med pant</translation>
    </message>
    <message>
        <source>the group&apos;s buildings are uneven</source>
        <translation>bygningene i fargegruppen er ujevnt fordelt</translation>
    </message>
    <message>
        <source>this is not a board file</source>
        <translation>dette er ikke en brettfil</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>filen er tom</translation>
    </message>
    <message>
        <source>the file is damaged or cut short; ask for a new copy</source>
        <translation>filen er skadet eller ufullstendig; be om en ny kopi</translation>
    </message>
    <message>
        <source>holds more than the limit of {most} files</source>
        <translation>inneholder mer enn grensen på {most} filer</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of {most:,} bytes</source>
        <translation>er over grensen på {most:,} byte når den er pakket ut</translation>
    </message>
    <message>
        <source>{name} leads out of the board’s own folder</source>
        <translation>{name} fører ut av mappen til brettet</translation>
    </message>
    <message>
        <source>the file is locked with a password</source>
        <translation>filen er låst med passord</translation>
    </message>
    <message>
        <source>{name} is packed in an unusual way; use plain zip</source>
        <translation>{name} er pakket på en uvanlig måte; bruk vanlig zip</translation>
    </message>
    <message>
        <source>{name} is in the file twice</source>
        <translation>{name} finnes to ganger i filen</translation>
    </message>
    <message>
        <source>should hold one edition, not {count}</source>
        <translation>skal inneholde én utgave, ikke {count}</translation>
    </message>
    <message>
        <source>two pictures have the same name</source>
        <translation>to bilder har samme navn</translation>
    </message>
    <message>
        <source>{name} is missing from the file</source>
        <translation>{name} mangler i filen</translation>
    </message>
    <message>
        <source>{name} cannot be the name of a file</source>
        <translation>en fil kan ikke hete {name}</translation>
    </message>
    <message>
        <source>only the first {most} files in the folder are read</source>
        <translation>bare de første {most} filene i mappen blir lest</translation>
    </message>
    <message>
        <source>there is room for {most} boards; delete one first</source>
        <translation>det er plass til {most} brett; slett ett først</translation>
    </message>
    <message>
        <source>a name of more than {most} letters may be small or cut on the board</source>
        <translation>et navn på over {most} tegn kan bli lite eller avkortet på brettet</translation>
    </message>
    <message>
        <source>the name looks garbled; correct it, and save the file as UTF-8</source>
        <translation>navnet ser ødelagt ut; rett det, og lagre filen som UTF-8</translation>
    </message>
    <message>
        <source>a rent is lower than the one before it</source>
        <translation>en leie er lavere enn den før</translation>
    </message>
    <message>
        <source>a text of more than {most} letters may not fit on its card</source>
        <translation>en tekst på over {most} tegn får kanskje ikke plass på kortet</translation>
    </message>
    <message>
        <source>a short game needs at least {needed}, the price of the two dearest deeds</source>
        <translation>et raskt spill krever minst {needed}, prisen på de to dyreste tomtene</translation>
    </message>
    <message>
        <source>there is no deck {deck} under decks</source>
        <translation>det finnes ingen kortstokk {deck} under decks</translation>
    </message>
    <message>
        <source>there is no group {group} under groups</source>
        <translation>det finnes ingen gruppe {group} under groups</translation>
    </message>
    <message>
        <source>the group {group} already holds another kind of deed</source>
        <translation>gruppen {group} har allerede en annen type tomt</translation>
    </message>
    <message>
        <source>all squares of the kind {kind} must be in one group</source>
        <translation>alle ruter av typen {kind} må være i samme gruppe</translation>
    </message>
    <message>
        <source>should be {number}: the squares are listed in order</source>
        <translation>skal være {number}: rutene står i rekkefølge</translation>
    </message>
    <message>
        <source>this corner must be {kind}</source>
        <translation>dette hjørnet må være {kind}</translation>
    </message>
    <message>
        <source>{kind} belongs in its corner</source>
        <translation>{kind} hører til i hjørnet sitt</translation>
    </message>
    <message>
        <source>there must be {count} squares of the kind {kind}, not {found}</source>
        <translation>det må være {count} ruter av typen {kind}, ikke {found}</translation>
    </message>
    <message>
        <source>{id} is used twice</source>
        <translation>{id} er brukt to ganger</translation>
    </message>
    <message>
        <source>should begin with the name of a deck and a dot</source>
        <translation>skal begynne med navnet på en kortstokk og et punktum</translation>
    </message>
    <message>
        <source>{most} players need as many tokens</source>
        <translation>{most} spillere trenger like mange brikker</translation>
    </message>
    <message>
        <source>needs a card that is not kept, with an id such as {deck}.gain</source>
        <translation>trenger et kort som man ikke tar vare på, med en id som {deck}.gain</translation>
    </message>
    <message>
        <source>each of its cards ({names}) can lead to another card, so one must end the move</source>
        <translation>hvert av kortene ({names}) kan føre til et nytt kort, så ett må avslutte flyttingen</translation>
    </message>
    <message>
        <source>{name} is neither a built-in edition ({known}) nor a file</source>
        <translation>{name} er verken en innebygd utgave ({known}) eller en fil</translation>
    </message>
    <message>
        <source>should be a text in quotes, or one for each language in {{ }}</source>
        <translation>skal være en tekst i anførselstegn, eller én for hvert språk i {{ }}</translation>
    </message>
    <message>
        <source>holds only spaces</source>
        <translation>inneholder bare mellomrom</translation>
    </message>
    <message>
        <source>holds U+{code}, which is not a character that can be shown</source>
        <translation>inneholder U+{code}, som ikke er et tegn som kan vises</translation>
    </message>
    <message>
        <source>should name one of the game&apos;s pictures, or a .png, .jpg or .webp in the edition&apos;s folder</source>
        <translation>skal være et av bildene i spillet, eller en fil i mappen til utgaven (.png, .jpg eller .webp)</translation>
    </message>
    <message>
        <source>should be a colour such as #1B4660, not {text}</source>
        <translation>skal være en farge som #1B4660, ikke {text}</translation>
    </message>
    <message>
        <source>should hold {{amount}}</source>
        <translation>skal inneholde {{amount}}</translation>
    </message>
    <message>
        <source>is not among the game&apos;s pictures; save a picture of your own as PNG or JPEG</source>
        <translation>er ikke blant bildene i spillet; lagre egne bilder som PNG eller JPEG</translation>
    </message>
    <message>
        <source>is a link that leads out of the edition&apos;s folder</source>
        <translation>er en lenke som fører ut av mappen til utgaven</translation>
    </message>
    <message>
        <source>is not in the edition&apos;s folder</source>
        <translation>ligger ikke i mappen til utgaven</translation>
    </message>
    <message>
        <source>is {what}</source>
        <translation>er {what}</translation>
    </message>
    <message>
        <source>cannot be read: {reason}</source>
        <translation>kan ikke leses: {reason}</translation>
    </message>
    <message>
        <source>is a photo in the format {kind}; save or export it as JPEG</source>
        <translation>er et foto i formatet {kind}; lagre eller eksporter det som JPEG</translation>
    </message>
    <message>
        <source>does not hold a PNG, JPEG or WebP picture</source>
        <translation>inneholder ikke et bilde i PNG, JPEG eller WebP</translation>
    </message>
    <message>
        <source>has a side of {side} pixels; the limit is {most}</source>
        <translation>har en side på {side} piksler; grensen er {most}</translation>
    </message>
    <message>
        <source>has more than the limit of {most:,} pixels; save it as JPEG</source>
        <translation>har mer enn grensen på {most:,} piksler; lagre det som JPEG</translation>
    </message>
    <message>
        <source>is cut short; copy or download it again</source>
        <translation>mangler slutten; kopier eller last ned filen på nytt</translation>
    </message>
    <message>
        <source>the name is missing</source>
        <translation>navnet mangler</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is longer than the {most} letters that a name may have</source>
        <translation>«{name}» er lengre enn de {most} tegnene et navn kan ha</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; looks garbled; correct it, and save the file as UTF-8</source>
        <translation>«{name}» ser ødelagt ut; rett det, og lagre filen som UTF-8</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; has &quot;{mark}&quot; in it, which is no part of a name</source>
        <translation>«{name}» har «{mark}» i seg, og det hører ikke til i et navn</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a name</source>
        <translation>«{name}» er ikke et navn</translation>
    </message>
    <message>
        <source>cannot be read: No such file or directory</source>
        <translation>filen finnes ikke</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>øverste nivå</translation>
    </message>
    <message>
        <source>there are more faults than these {count}</source>
        <translation>det er flere feil enn disse {count}</translation>
    </message>
    <message>
        <source>line {line}, column {column}</source>
        <translation>linje {line}, kolonne {column}</translation>
    </message>
    <message>
        <source>this number has far too many digits</source>
        <translation>dette tallet har altfor mange sifre</translation>
    </message>
    <message>
        <source>nested too deeply; the limit is {most} levels</source>
        <translation>for mange nivåer; grensen er {most}</translation>
    </message>
    <message>
        <source>the file holds more than the limit of {most:,} values</source>
        <translation>filen har mer enn grensen på {most:,} verdier</translation>
    </message>
    <message>
        <source>the key &quot;{key}&quot; stands twice in one object, first on line {line}</source>
        <translation>nøkkelen «{key}» står to ganger i samme objekt, først på linje {line}</translation>
    </message>
    <message>
        <source>a comma before a closing bracket is not allowed in JSON</source>
        <translation>JSON tillater ikke komma før en avsluttende parentes</translation>
    </message>
    <message>
        <source>comments are not allowed in JSON</source>
        <translation>JSON tillater ikke kommentarer</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes, &quot;like this&quot;</source>
        <translation>JSON krever rette, doble anførselstegn, &quot;slik som her&quot;</translation>
    </message>
    <message>
        <source>the file ends too soon; a closing quote or bracket is missing</source>
        <translation>filen slutter for tidlig; det mangler et anførselstegn eller en parentes</translation>
    </message>
    <message>
        <source>a closing quote is missing, or the text holds a line break or a tab</source>
        <translation>det mangler et anførselstegn, eller teksten har et linjeskift eller en tabulator</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing before this</source>
        <translation>det mangler et komma eller en parentes før dette</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>ikke gyldig JSON</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} lines</source>
        <translation>mer enn grensen på {most:,} linjer</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} cells</source>
        <translation>mer enn grensen på {most:,} celler</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} sheets</source>
        <translation>mer enn grensen på {most:,} ark</translation>
    </message>
    <message>
        <source>this is a binary workbook; save it as .xlsx or CSV</source>
        <translation>dette er en binær arbeidsbok; lagre den som .xlsx eller CSV</translation>
    </message>
    <message>
        <source>a cell lies far from the others, as far out as row {row:,} or column {column:,}; clear it, or copy the list to a new file</source>
        <translation>en celle ligger langt fra de andre, helt ute ved rad {row:,} eller kolonne {column:,}; tøm den, eller kopier listen til en ny fil</translation>
    </message>
    <message>
        <source>this is a document, a zip file or a damaged spreadsheet; save the list as plain text or CSV</source>
        <translation>dette er et dokument, et arkiv eller et skadet regneark; lagre listen som ren tekst eller CSV</translation>
    </message>
    <message>
        <source>a JSON file</source>
        <translation>en JSON-fil</translation>
    </message>
    <message>
        <source>an XML file or a web page</source>
        <translation>en XML-fil eller en nettside</translation>
    </message>
    <message>
        <source>each street takes several lines, such as &quot;{first}&quot; and &quot;{second}&quot;; write one street on each line</source>
        <translation>hver gate tar flere linjer, som «{first}» og «{second}»; skriv én gate på hver linje</translation>
    </message>
    <message>
        <source>a quote is left open</source>
        <translation>et anførselstegn er ikke avsluttet</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} letters in a cell</source>
        <translation>mer enn grensen på {most:,} tegn i en celle</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} columns</source>
        <translation>mer enn grensen på {most:,} kolonner</translation>
    </message>
    <message>
        <source>the list is empty</source>
        <translation>listen er tom</translation>
    </message>
    <message>
        <source>a spreadsheet, a document or a zip file</source>
        <translation>et regneark, et dokument eller et arkiv</translation>
    </message>
    <message>
        <source>a spreadsheet or a document</source>
        <translation>et regneark eller et dokument</translation>
    </message>
    <message>
        <source>a document with formatting</source>
        <translation>et dokument med formatering</translation>
    </message>
    <message>
        <source>a PDF file</source>
        <translation>en PDF-fil</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>et bilde</translation>
    </message>
    <message>
        <source>larger than the limit of {most:,} bytes</source>
        <translation>større enn grensen på {most:,} byte</translation>
    </message>
    <message>
        <source>this is {kind}; save it as plain text, or a table as CSV</source>
        <translation>dette er {kind}; lagre det som ren tekst, eller en tabell som CSV</translation>
    </message>
    <message>
        <source>not text in UTF-8, Windows-1252 or UTF-16 with its mark; save it as UTF-8</source>
        <translation>ikke tekst i UTF-8, Windows-1252 eller merket UTF-16; lagre filen som UTF-8</translation>
    </message>
    <message>
        <source>made for a newer version of the game: this one reads format {known}, not {found}</source>
        <translation>laget for en nyere versjon av spillet: denne leser format {known}, ikke {found}</translation>
    </message>
    <message>
        <source>(found {value})</source>
        <translation>(der står {value})</translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation>denne nøkkelen mangler</translation>
    </message>
    <message>
        <source>{name} is not one of {known}</source>
        <translation>{name} er ikke blant {known}</translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation>ukjent nøkkel</translation>
    </message>
    <message>
        <source>should be an object, in {{ }}</source>
        <translation>skal være et objekt, i {{ }}</translation>
    </message>
    <message>
        <source>should be a list, in [ ]</source>
        <translation>skal være en liste, i [ ]</translation>
    </message>
    <message>
        <source>should be a valid integer</source>
        <translation>skal være et helt tall</translation>
    </message>
    <message>
        <source>should be true or false</source>
        <translation>skal være true eller false</translation>
    </message>
    <message>
        <source>should be a text in quotes</source>
        <translation>skal være en tekst i anførselstegn</translation>
    </message>
    <message>
        <source>should be one of {known}</source>
        <translation>skal være en av {known}</translation>
    </message>
    <message>
        <source>should be greater than or equal to {limit}</source>
        <translation>skal være minst {limit}</translation>
    </message>
    <message>
        <source>should be less than or equal to {limit}</source>
        <translation>skal være høyst {limit}</translation>
    </message>
    <message>
        <source>should be less than {limit}</source>
        <translation>skal være mindre enn {limit}</translation>
    </message>
    <message>
        <source>should not be empty</source>
        <translation>kan ikke være tom</translation>
    </message>
    <message>
        <source>should have at most {limit} characters</source>
        <translation>skal ha høyst {limit} tegn</translation>
    </message>
    <message>
        <source>should have at least {limit} items, not {count}</source>
        <translation>skal ha minst {limit} elementer, ikke {count}</translation>
    </message>
    <message>
        <source>should have at most {limit} items</source>
        <translation>skal ha høyst {limit} elementer</translation>
    </message>
    <message>
        <source>should have only letters, digits, dots, - and _</source>
        <translation>skal bare ha bokstaver, sifre, punktum, - og _</translation>
    </message>
    <message>
        <source>cannot be used here</source>
        <translation>kan ikke brukes her</translation>
    </message>
    <message>
        <source>it has more than the {letters} letters that there is room for</source>
        <translation>det er mer enn de {letters} tegnene det er plass til</translation>
    </message>
    <message>
        <source>this edition is for 2 to {most}, not {count}</source>
        <translation>denne utgaven er for 2 til {most}, ikke {count}</translation>
    </message>
    <message>
        <source>there is no such square</source>
        <translation>ruten finnes ikke</translation>
    </message>
    <message>
        <source>there is no such choice</source>
        <translation>det finnes ikke noe slikt valg</translation>
    </message>
    <message>
        <source>there is no player {player}; they are numbered 0 to {last}</source>
        <translation>det finnes ingen spiller {player}; de har nummer fra 0 til {last}</translation>
    </message>
    <message>
        <source>there is no card {card}</source>
        <translation>det finnes ikke noe kort {card}</translation>
    </message>
    <message>
        <source>{card} is listed twice</source>
        <translation>{card} står to ganger</translation>
    </message>
    <message>
        <source>{card} is held by a player, so it is not in its deck</source>
        <translation>en spiller har {card}, så det ligger ikke i kortstokken</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumenter</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Nedlastinger</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Skrivebord</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hjem</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>Denne mappen kan ikke åpnes.</translation>
    </message>
    <message>
        <source>Files of other kinds, such as {name}, cannot be used here.</source>
        <translation>Andre slags filer, som {name}, kan ikke brukes her.</translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Denne mappen er tom.</translation>
    </message>
    <message>
        <source>Only the first {count} are shown.</source>
        <translation>Bare de første {count} vises.</translation>
    </message>
    <message>
        <source>Type a number from {least} to {most}.</source>
        <translation>Skriv et tall fra {least} til {most}.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Vent litt …</translation>
    </message>
    <message>
        <source>The board was not changed</source>
        <translation>Brettet ble ikke endret</translation>
    </message>
    <message>
        <source>Type something first.</source>
        <translation>Skriv noe først.</translation>
    </message>
    <message>
        <source>No place on this board has a story yet.</source>
        <translation>Ingen steder på dette brettet har en historie ennå.</translation>
    </message>
    <message>
        <source>Places: {count}</source>
        <translation>{count} steder</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} av {count}</translation>
    </message>
    <message>
        <source>{square} has no story yet.</source>
        <translation>{square} har ingen historie ennå.</translation>
    </message>
    <message>
        <source>What the card does</source>
        <translation>Det kortet gjør</translation>
    </message>
    <message>
        <source>Write your own story here.</source>
        <translation>Skriv din egen historie her.</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Historien</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nytt kort</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>To which square?</source>
        <translation>Til hvilken rute?</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Beløp</translation>
    </message>
    <message>
        <source>How many squares?</source>
        <translation>Hvor mange ruter?</translation>
    </message>
    <message>
        <source>The list cannot be read</source>
        <translation>Listen kan ikke leses</translation>
    </message>
    <message>
        <source>Search to see the rest.</source>
        <translation>Søk for å se resten.</translation>
    </message>
    <message>
        <source>Choose the streets</source>
        <translation>Velg gatene</translation>
    </message>
    <message>
        <source>Use {count} of {room}</source>
        <translation>Bruk {count} av {room}</translation>
    </message>
    <message>
        <source>in place of those on the board</source>
        <translation>i stedet for dem på brettet</translation>
    </message>
    <message>
        <source>Tick at least one street.</source>
        <translation>Kryss av minst én gate.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Kolonne {number}</translation>
    </message>
    <message>
        <source>Which sheet has the streets? Tap it.</source>
        <translation>Hvilket ark har gatene? Trykk på det.</translation>
    </message>
    <message>
        <source>Are these streets? Then tick them.</source>
        <translation>Er dette gater? Da kan du krysse dem av.</translation>
    </message>
    <message>
        <source>Which column has the streets? Tap it.</source>
        <translation>Hvilken kolonne har gatene? Trykk på den.</translation>
    </message>
    <message>
        <source>Which column has the prices? Tap it, or tick the streets to keep the list’s order.</source>
        <translation>Hvilken kolonne har prisene? Trykk på den, eller kryss av gatene for å beholde rekkefølgen i listen.</translation>
    </message>
    <message>
        <source>The list has {count} names, and the board has room for {room}. Tick those that you want.</source>
        <translation>Listen har {count} navn, og brettet har plass til {room}. Kryss av dem du vil ha.</translation>
    </message>
    <message>
        <source>The streets go on the board in the list’s order, cheapest first.</source>
        <translation>Gatene kommer på brettet i samme rekkefølge som i listen, den billigste først.</translation>
    </message>
    <message>
        <source>The streets go on the board in order of price.</source>
        <translation>Gatene kommer på brettet etter pris.</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Fjern alle kryss</translation>
    </message>
    <message>
        <source>Tick the first {count}</source>
        <translation>Velg de {count} første</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Velg alle</translation>
    </message>
    <message>
        <source>{name} is ticked already.</source>
        <translation>{name} er allerede krysset av.</translation>
    </message>
    <message>
        <source>The board has room for {count}. Take one away first.</source>
        <translation>Brettet har plass til {count}. Ta bort en først.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>Velg et bilde</translation>
    </message>
    <message>
        <source>The board has no photo.</source>
        <translation>Brettet har ikke noe eget bilde.</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>Bildet kan ikke brukes</translation>
    </message>
    <message>
        <source>The board’s language, used in print</source>
        <translation>Språket brettet skrives ut på</translation>
    </message>
    <message>
        <source>The name of the place</source>
        <translation>Navnet på stedet</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Laget av</translation>
    </message>
    <message>
        <source>The line under the name</source>
        <translation>Linjen under navnet</translation>
    </message>
    <message>
        <source>About the board</source>
        <translation>Om brettet</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Valuta</translation>
    </message>
    <message>
        <source>Send the file as you like. Others bring it in with “More” and “Open a board”.</source>
        <translation>Send filen slik du vil. Andre henter den inn med «Mer» og «Åpne brett».</translation>
    </message>
    <message>
        <source>No program here opens a PDF.</source>
        <translation>Ingen programmer her åpner PDF.</translation>
    </message>
    <message>
        <source>The file is saved</source>
        <translation>Filen er lagret</translation>
    </message>
    <message>
        <source>Print it on A4, at full size and on one side.</source>
        <translation>Skriv ut på A4, i full størrelse og på én side av arket.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
    <message>
        <source>You already have a board called {name}. If you replace it, you can bring it back in the workshop.</source>
        <translation>Du har allerede et brett som heter {name}. Bytter du det ut, kan du hente det tilbake i verkstedet.</translation>
    </message>
    <message>
        <source>Bring back a board</source>
        <translation>Hent tilbake et brett</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Dag</translation>
    </message>
    <message>
        <source>Games begun</source>
        <translation>Startede spill</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fullførte</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutter</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personer</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>De siste 30 dagene</translation>
    </message>
    <message>
        <source>All days</source>
        <translation>Alle dager</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Filen ble ikke lagret</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Lagre som CSV</translation>
    </message>
    <message>
        <source>Where should it be saved?</source>
        <translation>Hvor vil du lagre?</translation>
    </message>
    <message>
        <source>End this game?</source>
        <translation>Avslutte dette spillet?</translation>
    </message>
    <message>
        <source>It is deleted, and the invitation comes back.</source>
        <translation>Det blir slettet, og invitasjonen kommer tilbake.</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Avslutt spillet</translation>
    </message>
    <message>
        <source>It opens again at the next log-in.</source>
        <translation>Den åpner igjen ved neste innlogging.</translation>
    </message>
    <message>
        <source>It stays closed until you start it.</source>
        <translation>Den er lukket til du starter den.</translation>
    </message>
    <message>
        <source>Leave the kiosk?</source>
        <translation>Gå ut av kiosken?</translation>
    </message>
    <message>
        <source>Leave the kiosk</source>
        <translation>Gå ut av kiosken</translation>
    </message>
    <message>
        <source>Start at log-in</source>
        <translation>Start ved innlogging</translation>
    </message>
    <message>
        <source>Change the PIN</source>
        <translation>Bytt PIN-kode</translation>
    </message>
    <message>
        <source>Nobody is playing.</source>
        <translation>Ingen spiller nå.</translation>
    </message>
    <message>
        <source>End this game</source>
        <translation>Avslutt dette spillet</translation>
    </message>
    <message>
        <source>The board was not added</source>
        <translation>Brettet ble ikke lagt til</translation>
    </message>
    <message>
        <source>You have this board already.</source>
        <translation>Du har allerede dette brettet.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Behold begge</translation>
    </message>
    <message>
        <source>Replace mine</source>
        <translation>Erstatt mitt</translation>
    </message>
    <message>
        <source>Do you want to add this board?</source>
        <translation>Vil du legge til dette brettet?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
    <message>
        <source>{file} cannot be opened</source>
        <translation>{file} kan ikke åpnes</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Alene</translation>
    </message>
    <message>
        <source>We are {count}</source>
        <translation>Vi er {count}</translation>
    </message>
    <message>
        <source>You are {name}, and play against the computer.</source>
        <translation>Du er {name}, og spiller mot datamaskinen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Hva heter du?</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Ikon</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Icon {number}</source>
        <translation>Ikon {number}</translation>
    </message>
    <message>
        <source>The colour group’s icon</source>
        <translation>Ikonet til fargegruppen</translation>
    </message>
    <message>
        <source>The rents follow the price, until you set one yourself.</source>
        <translation>Leien følger prisen til du endrer den selv.</translation>
    </message>
    <message>
        <source>Usual rents</source>
        <translation>Vanlig leie</translation>
    </message>
    <message>
        <source>Copy a list of streets first, with one on each line.</source>
        <translation>Kopier en liste med gater først, med én på hver linje.</translation>
    </message>
    <message>
        <source>Open a list of streets</source>
        <translation>Åpne en liste med gater</translation>
    </message>
    <message>
        <source>All the streets have names.</source>
        <translation>Alle gatene har navn.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Skriv inn</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Åpne fil</translation>
    </message>
    <message>
        <source>{name} is on the board already.</source>
        <translation>{name} er allerede på brettet.</translation>
    </message>
    <message>
        <source>Street {number} of {count}</source>
        <translation>Gate {number} av {count}</translation>
    </message>
    <message>
        <source>A game for {count} lasts about {minutes} min.</source>
        <translation>Et spill for {count} varer omtrent {minutes} min.</translation>
    </message>
    <message>
        <source>The computers are trying the board…</source>
        <translation>Datamaskinene prøver brettet …</translation>
    </message>
    <message>
        <source>{square} costs more than a player starts with.</source>
        <translation>{square} koster mer enn en spiller starter med.</translation>
    </message>
    <message>
        <source>The rent on {square} is as high as the price.</source>
        <translation>Leien på {square} er like høy som prisen.</translation>
    </message>
    <message>
        <source>{square} takes so much rent that it decides the game.</source>
        <translation>{square} gir så mye leie at det avgjør spillet.</translation>
    </message>
    <message>
        <source>{count} of {all} trial games never ended. Raise the rents.</source>
        <translation>{count} av {all} spill tok aldri slutt. Sett opp leien.</translation>
    </message>
    <message>
        <source>Games end after a few rounds. Lower the rents or the bills.</source>
        <translation>Spillet er slutt etter få omganger. Sett ned leien eller regningene.</translation>
    </message>
    <message>
        <source>My town</source>
        <translation>Stedet mitt</translation>
    </message>
    <message>
        <source>The board cannot be opened</source>
        <translation>Brettet kan ikke åpnes</translation>
    </message>
    <message>
        <source>{count} of {all} streets have names</source>
        <translation>{count} av {all} gater har navn</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Det er ingenting å angre.</translation>
    </message>
    <message>
        <source>You have not changed anything yet.</source>
        <translation>Du har ikke endret noe ennå.</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Lag en kopi</translation>
    </message>
    <message>
        <source>Delete the board</source>
        <translation>Slett brettet</translation>
    </message>
    <message>
        <source>{name}, copy</source>
        <translation>{name}, kopi</translation>
    </message>
    <message>
        <source>The board was not copied</source>
        <translation>Brettet ble ikke kopiert</translation>
    </message>
    <message>
        <source>The board was not deleted</source>
        <translation>Brettet ble ikke slettet</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>Slette {name}?</translation>
    </message>
    <message>
        <source>Games that have been started on it can still be played, and you can bring it back in the workshop.</source>
        <translation>Spill som er startet på brettet, kan dere fortsatt spille, og du kan hente det tilbake i verkstedet.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Åpne brett</translation>
    </message>
    <message>
        <source>Drag a street to the place of another street.</source>
        <translation>Dra en gate til plassen til en annen gate.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Raskt</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>På tid</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Den står</translation>
    </message>
    <message>
        <source>It lies flat</source>
        <translation>Den ligger</translation>
    </message>
    <message>
        <source>On a screen that lies flat, players sit all round, and the game turns to face them.</source>
        <translation>Når skjermen ligger flatt, sitter spillerne rundt den, og spillet snur seg mot dem.</translation>
    </message>
    <message>
        <source>Does the screen stand or lie?</source>
        <translation>Står eller ligger skjermen?</translation>
    </message>
    <message>
        <source>Should the kiosk open by itself each time this user logs in, such as after a power cut?</source>
        <translation>Skal kiosken åpne seg selv hver gang denne brukeren logger inn, for eksempel etter et strømbrudd?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nei</translation>
    </message>
    <message>
        <source>Start at log-in?</source>
        <translation>Starte ved innlogging?</translation>
    </message>
    <message>
        <source>The kiosk opens with its settings. You need its PIN or its recovery code to leave it again.</source>
        <translation>Kiosken åpner med innstillingene sine. Du trenger PIN-koden eller reservekoden for å komme ut igjen.</translation>
    </message>
    <message>
        <source>Back to the kiosk</source>
        <translation>Tilbake til kiosken</translation>
    </message>
    <message>
        <source>Open the kiosk</source>
        <translation>Åpne kiosken</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Ny PIN-kode</translation>
    </message>
    <message>
        <source>A kiosk is this game on a screen that stands by itself, in a library, a museum or a waiting room.</source>
        <translation>En kiosk er dette spillet på en skjerm som står for seg selv, i et bibliotek, et museum eller et venterom.</translation>
    </message>
    <message>
        <source>Visitors can play, but cannot close the game or change anything. It tidies up after each of them.</source>
        <translation>Gjestene kan spille, men kan ikke lukke spillet eller endre noe. Kiosken rydder opp etter hver av dem.</translation>
    </message>
    <message>
        <source>You choose a PIN and answer two questions. Your own saved games are kept apart.</source>
        <translation>Du velger en PIN-kode og svarer på to spørsmål. Dine egne lagrede spill holdes for seg.</translation>
    </message>
    <message>
        <source>What is a kiosk?</source>
        <translation>Hva er en kiosk?</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>Sett opp kiosken</translation>
    </message>
    <message>
        <source>Use 4 to 10 digits.</source>
        <translation>Bruk 4 til 10 sifre.</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>En gang til</translation>
    </message>
    <message>
        <source>That is not the same.</source>
        <translation>Det er ikke den samme.</translation>
    </message>
    <message>
        <source>Write this code down, and keep it safe. It is shown only now, and gets you in if the PIN is lost.</source>
        <translation>Skriv ned denne koden, og ta godt vare på den. Den vises bare nå, og slipper deg inn hvis PIN-koden er glemt.</translation>
    </message>
    <message>
        <source>For the operator’s pages, hold a finger in the top left corner for three seconds, and tap the lock.</source>
        <translation>Du kommer til innstillingene for kiosken ved å holde en finger øverst til venstre i tre sekunder og så trykke på låsen.</translation>
    </message>
    <message>
        <source>It replaces any code that you have from before.</source>
        <translation>Koden du har fra før, slutter å virke.</translation>
    </message>
    <message>
        <source>Recovery code: {code}</source>
        <translation>Reservekode: {code}</translation>
    </message>
    <message>
        <source>Written down</source>
        <translation>Jeg har skrevet den ned</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Velg en PIN-kode</translation>
    </message>
    <message>
        <source>the game’s fonts lack these letters, so they may show as boxes: {letters}</source>
        <translation>skriftene i spillet mangler disse tegnene, så de kan vises som firkanter: {letters}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Omkamp</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Nei, bli her</translation>
    </message>
    <message>
        <source>Saved games are kept until next time.</source>
        <translation>Lagrede spill ligger trygt til neste gang.</translation>
    </message>
    <message>
        <source>Close the game?</source>
        <translation>Lukke spillet?</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Lukk spillet</translation>
    </message>
    <message>
        <source>This game then ends.</source>
        <translation>Da er dette spillet slutt.</translation>
    </message>
    <message>
        <source>The game could not be saved, so the latest moves will be lost.</source>
        <translation>Spillet kunne ikke lagres, så de siste trekkene går tapt.</translation>
    </message>
    <message>
        <source>The game is saved. You can continue it from the home screen.</source>
        <translation>Spillet er lagret. Dere kan fortsette fra forsiden.</translation>
    </message>
    <message>
        <source>The clock is stopped at {time} until you carry on.</source>
        <translation>Klokka står på {time} til dere spiller videre.</translation>
    </message>
    <message>
        <source>Take a longer break</source>
        <translation>Ta en lengre pause</translation>
    </message>
    <message>
        <source>Tips and advice</source>
        <translation>Tips og råd</translation>
    </message>
    <message>
        <source>Tips, advice and a third more money</source>
        <translation>Tips, råd og en tredel mer penger</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Ingen hjelp</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Hjelpende hånd</translation>
    </message>
    <message>
        <source>This is how loud I speak.</source>
        <translation>Så høyt snakker jeg.</translation>
    </message>
    <message>
        <source>Oh! Are they all mine?</source>
        <translation>Oi! Er alle mine?</translation>
    </message>
    <message>
        <source>All that, for me? Thank you!</source>
        <translation>Alt det til meg? Takk!</translation>
    </message>
    <message>
        <source>What a lovely place you have!</source>
        <translation>Så fint du har det her!</translation>
    </message>
    <message>
        <source>I hope you like it!</source>
        <translation>Håper du blir fornøyd!</translation>
    </message>
    <message>
        <source>Lulle the Puffin</source>
        <translation>Lunden Lulle</translation>
    </message>
    <message>
        <source>Kind, and quite new</source>
        <translation>Snill og helt fersk</translation>
    </message>
    <message>
        <source>May I play too?</source>
        <translation>Får jeg være med?</translation>
    </message>
    <message>
        <source>Now I must save up for houses.</source>
        <translation>Nå må jeg spare til hus.</translation>
    </message>
    <message>
        <source>That goes straight in the piggy bank.</source>
        <translation>Det går rett i sparegrisen.</translation>
    </message>
    <message>
        <source>Good thing I had saved up.</source>
        <translation>Godt at jeg hadde spart.</translation>
    </message>
    <message>
        <source>I have counted twice. It adds up.</source>
        <translation>Jeg har talt to ganger. Det stemmer.</translation>
    </message>
    <message>
        <source>Synne the Sheep</source>
        <translation>Sauen Synne</translation>
    </message>
    <message>
        <source>Saves every coin</source>
        <translation>Sparer på alt</translation>
    </message>
    <message>
        <source>There is no hurry.</source>
        <translation>Det haster ikke.</translation>
    </message>
    <message>
        <source>Snapped up, every one!</source>
        <translation>Der snappet jeg alle!</translation>
    </message>
    <message>
        <source>Better than an ice cream!</source>
        <translation>Bedre enn en is!</translation>
    </message>
    <message>
        <source>That ruffled my feathers.</source>
        <translation>Der røk det noen fjær.</translation>
    </message>
    <message>
        <source>I do not often let go of things.</source>
        <translation>Det er ikke ofte jeg slipper taket.</translation>
    </message>
    <message>
        <source>Mons the Gull</source>
        <translation>Måken Mons</translation>
    </message>
    <message>
        <source>Grabs all he sees</source>
        <translation>Snapper alt han ser</translation>
    </message>
    <message>
        <source>Is anyone having that?</source>
        <translation>Skal noen ha den der?</translation>
    </message>
    <message>
        <source>It pays to ask nicely.</source>
        <translation>Det lønner seg å spørre pent.</translation>
    </message>
    <message>
        <source>Do come again soon!</source>
        <translation>Kom snart igjen!</translation>
    </message>
    <message>
        <source>Well earned. Shall we trade later?</source>
        <translation>Vel unt. Skal vi bytte senere?</translation>
    </message>
    <message>
        <source>A pleasure doing business!</source>
        <translation>Takk for handelen!</translation>
    </message>
    <message>
        <source>Selma the Seal</source>
        <translation>Selen Selma</translation>
    </message>
    <message>
        <source>Trades with a smile</source>
        <translation>Bytter med et smil</translation>
    </message>
    <message>
        <source>Shall we make a good deal?</source>
        <translation>Skal vi gjøre en god handel?</translation>
    </message>
    <message>
        <source>Where is my hammer?</source>
        <translation>Hvor er hammeren min?</translation>
    </message>
    <message>
        <source>That will buy more planks.</source>
        <translation>Da blir det flere planker.</translation>
    </message>
    <message>
        <source>Solid work, that building.</source>
        <translation>Solid arbeid, det må jeg si.</translation>
    </message>
    <message>
        <source>I can use that for something.</source>
        <translation>Dette kan jeg bruke til noe.</translation>
    </message>
    <message>
        <source>Otto the Otter</source>
        <translation>Oteren Otto</translation>
    </message>
    <message>
        <source>Always building</source>
        <translation>Bygger hele tiden</translation>
    </message>
    <message>
        <source>I have brought my tools.</source>
        <translation>Jeg har med verktøy.</translation>
    </message>
    <message>
        <source>I saw that from a long way off.</source>
        <translation>Det så jeg på lang avstand.</translation>
    </message>
    <message>
        <source>The dice were on my side there.</source>
        <translation>Der var terningene på min side.</translation>
    </message>
    <message>
        <source>Well played. I mean it.</source>
        <translation>Godt spilt. Det mener jeg.</translation>
    </message>
    <message>
        <source>You drive a good bargain.</source>
        <translation>Du er flink til å forhandle.</translation>
    </message>
    <message>
        <source>Øydis the Eagle</source>
        <translation>Ørnen Øydis</translation>
    </message>
    <message>
        <source>The island’s champion</source>
        <translation>Mesteren på øya</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Vis meg hva du kan.</translation>
    </message>
    <message>
        <source>The file record.json cannot be read.</source>
        <translation>Filen record.json kan ikke leses.</translation>
    </message>
    <message>
        <source>Games: {count}</source>
        <translation>Spill: {count}</translation>
    </message>
    <message>
        <source>Wins: {count}</source>
        <translation>Seire: {count}</translation>
    </message>
    <message>
        <source>Best: {amount}</source>
        <translation>Best: {amount}</translation>
    </message>
    <message>
        <source>Puzzles: {count}</source>
        <translation>Oppgaver: {count}</translation>
    </message>
    <message>
        <source>Type your name before a game, and it is counted here.</source>
        <translation>Skriv navnet ditt før et spill, så blir spillet talt med her.</translation>
    </message>
    <message>
        <source>The name could not be forgotten. {cause}</source>
        <translation>Navnet kunne ikke glemmes. {cause}</translation>
    </message>
    <message>
        <source>Play against {name}</source>
        <translation>Spill mot {name}</translation>
    </message>
    <message>
        <source>{name} is playing already.</source>
        <translation>{name} er allerede med.</translation>
    </message>
    <message>
        <source>An adult</source>
        <translation>En voksen</translation>
    </message>
    <message>
        <source>A child, with a voice</source>
        <translation>Et barn, med stemme</translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation>Hvem skal lære?</translation>
    </message>
    <message>
        <source>It takes about five minutes.</source>
        <translation>Det tar omtrent fem minutter.</translation>
    </message>
    <message>
        <source>{count} of {all} solved</source>
        <translation>{count} av {all} er løst</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gjest</translation>
    </message>
    <message>
        <source>Not saved!</source>
        <translation>Ikke lagret!</translation>
    </message>
    <message>
        <source>Who is solving?</source>
        <translation>Hvem løser?</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sannsynlighet</translation>
    </message>
    <message>
        <source>The limit is {count} throws. Start again.</source>
        <translation>Grensen er {count} kast. Start på nytt.</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet.</source>
        <translation>Åpne filen i et regneark.</translation>
    </message>
    <message>
        <source>{count} min. {note}</source>
        <translation>{count} min. {note}</translation>
    </message>
    <message>
        <source>Print one for each pupil, on A4.</source>
        <translation>Skriv ut ett til hver elev, på A4.</translation>
    </message>
    <message>
        <source>What should the game be called?</source>
        <translation>Hva skal spillet hete?</translation>
    </message>
    <message>
        <source>A prepared position</source>
        <translation>En ferdig stilling</translation>
    </message>
    <message>
        <source>The cover</source>
        <translation>Forsiden</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Denne skjermen</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tiden er ute</translation>
    </message>
    <message>
        <source>The place has no photo.</source>
        <translation>Stedet har ikke noe bilde.</translation>
    </message>
    <message>
        <source>The story of {square}</source>
        <translation>Historien om {square}</translation>
    </message>
    <message>
        <source>Who wrote it, and took the photo</source>
        <translation>Hvem som skrev, og tok bildet</translation>
    </message>
</context>
<context>
    <name>AnswerSheet</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Greit</translation>
    </message>
</context>
<context>
    <name>ArchiveSheet</name>
    <message>
        <source>Saved games</source>
        <translation>Lagrede spill</translation>
    </message>
    <message>
        <source>No games are saved.</source>
        <translation>Ingen spill er lagret.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Se på</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Slette dette spillet?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dette kan du ikke angre.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Ta vare på det</translation>
    </message>
</context>
<context>
    <name>AudienceWindow</name>
    <message>
        <source>%1: large screen</source>
        <translation>%1: storskjerm</translation>
    </message>
</context>
<context>
    <name>BankStock</name>
    <message>
        <source>In the bank</source>
        <translation>I banken</translation>
    </message>
</context>
<context>
    <name>ChanceScreen</name>
    <message>
        <source>Throws</source>
        <translation>Kast</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>Neste kast</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>I lengden</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Inntjening</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Nullstill</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bygninger</translation>
    </message>
    <message>
        <source>Tap a square to start from there.</source>
        <translation>Trykk på en rute for å starte derfra.</translation>
    </message>
    <message>
        <source>Cards and corners count, and nobody waits a turn.</source>
        <translation>Kort og hjørneruter teller med, og ingen står over.</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>Lagre CSV</translation>
    </message>
</context>
<context>
    <name>Chapter</name>
    <message>
        <source>Worth over time</source>
        <translation>Formue over tid</translation>
    </message>
    <message>
        <source>Rent paid by the player on the left to the player on top</source>
        <translation>Leie som spilleren til venstre har betalt til spilleren øverst</translation>
    </message>
    <message>
        <source>The most visited squares. The board shows them all.</source>
        <translation>Rutene med flest besøk. Brettet viser alle.</translation>
    </message>
    <message>
        <source>Rent from a property, less what it and its buildings cost</source>
        <translation>Leien fra en tomt, minus det tomten og bygningene kostet</translation>
    </message>
    <message>
        <source>The most visited squares</source>
        <translation>De mest besøkte rutene</translation>
    </message>
    <message>
        <source>How often each total was thrown. The marks show the odds.</source>
        <translation>Hvor ofte hver sum ble kastet. Merkene viser det en kan vente.</translation>
    </message>
</context>
<context>
    <name>ChoicesSheet</name>
    <message>
        <source>The game</source>
        <translation>Spillet</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Change this board</source>
        <translation>Endre dette brettet</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Plassering</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lengde</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Flere valg</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>endret</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>Closed</name>
    <message>
        <source>Closed</source>
        <translation>Stengt</translation>
    </message>
</context>
<context>
    <name>ControlStrip</name>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>Se brettet</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Spill videre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Ett trekk fram</translation>
    </message>
</context>
<context>
    <name>CropEditor</name>
    <message>
        <source>Tap what must be in the picture.</source>
        <translation>Trykk på det som må være med i bildet.</translation>
    </message>
</context>
<context>
    <name>Curves</name>
    <message>
        <source>Worth over time</source>
        <translation>Formue over tid</translation>
    </message>
</context>
<context>
    <name>DebtPage</name>
    <message>
        <source>Suggestion</source>
        <translation>Forslag</translation>
    </message>
    <message>
        <source>Not enough</source>
        <translation>Det rekker ikke</translation>
    </message>
</context>
<context>
    <name>DeedLine</name>
    <message>
        <source>Rent when fully built</source>
        <translation>Leie når tomten er fullt utbygd</translation>
    </message>
    <message>
        <source>Rent with one building</source>
        <translation>Leie med én bygning</translation>
    </message>
    <message>
        <source>Rent with %1 buildings</source>
        <translation>Leie med %1 bygninger</translation>
    </message>
</context>
<context>
    <name>DeedSheet</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Not for sale</source>
        <translation>Ikke til salgs</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>There is room for %1.</source>
        <translation>Det er plass til %1 tegn.</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>%1 for mange</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 igjen</translation>
    </message>
</context>
<context>
    <name>Estate</name>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>EstateHeader</name>
    <message>
        <source>Cash</source>
        <translation>Penger</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Formue</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Snu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>FaultsSheet</name>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 kan ikke brukes</translation>
    </message>
    <message>
        <source>Correct the file and save it. The game then reads it again.</source>
        <translation>Rett filen og lagre den, så leser spillet den på nytt.</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>This is the top folder.</source>
        <translation>Dette er den øverste mappen.</translation>
    </message>
    <message>
        <source>The folder above</source>
        <translation>Mappen over</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Lagre her</translation>
    </message>
</context>
<context>
    <name>FoundStreets</name>
    <message>
        <source>Search</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Vis alle</translation>
    </message>
    <message>
        <source>Earlier columns</source>
        <translation>Kolonnene før</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Flere kolonner</translation>
    </message>
    <message>
        <source>street names</source>
        <translation>gatenavn</translation>
    </message>
    <message>
        <source>prices</source>
        <translation>priser</translation>
    </message>
</context>
<context>
    <name>GiveUpSheet</name>
    <message>
        <source>Who is giving up?</source>
        <translation>Hvem gir opp?</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>Leave</source>
        <translation>Slutt</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Hopp over</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Before you begin</source>
        <translation>Før dere begynner</translation>
    </message>
    <message>
        <source>Starting properties</source>
        <translation>Utdelingen</translation>
    </message>
    <message>
        <source>See what %1 owns</source>
        <translation>Se hva %1 eier</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Snu</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Lær å spille</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Oppgaver</translation>
    </message>
</context>
<context>
    <name>House</name>
    <message>
        <source>Add a player</source>
        <translation>Legg til en spiller</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Ledig plass</translation>
    </message>
    <message>
        <source>Change the token: %1</source>
        <translation>Bytt brikke: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Fjern %1</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Hjelpende hånd</translation>
    </message>
    <message>
        <source>Gets tips</source>
        <translation>Får tips</translation>
    </message>
    <message>
        <source>Help?</source>
        <translation>Hjelp?</translation>
    </message>
</context>
<context>
    <name>Hurry</name>
    <message>
        <source>Tap to speed up</source>
        <translation>Trykk for å skynde på</translation>
    </message>
</context>
<context>
    <name>Investments</name>
    <message>
        <source>Worst</source>
        <translation>Dårligst</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Read about the places</source>
        <translation>Les om stedene</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Capital letter</source>
        <translation>Stor bokstav</translation>
    </message>
    <message>
        <source>ABC</source>
        <translation>ABC</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Bokstaver</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Tegn</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellomrom</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>KioskOverlay</name>
    <message>
        <source>Operator’s PIN</source>
        <translation>PIN-kode for drift</translation>
    </message>
</context>
<context>
    <name>KnownPlayers</name>
    <message>
        <source>Tap to forget:</source>
        <translation>Trykk for å glemme:</translation>
    </message>
    <message>
        <source>Played before:</source>
        <translation>Har spilt før:</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Forget a name</source>
        <translation>Glem et navn</translation>
    </message>
</context>
<context>
    <name>LanguageButton</name>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
</context>
<context>
    <name>LargeScreenSwitch</name>
    <message>
        <source>Show the game to a room</source>
        <translation>Vis spillet til en sal</translation>
    </message>
    <message>
        <source>Fills the other display.</source>
        <translation>Fyller den andre skjermen.</translation>
    </message>
    <message>
        <source>With one display, it takes the table’s place, with the buttons in a strip.</source>
        <translation>Med én skjerm kommer den i stedet for bordet, med knappene i en rad.</translation>
    </message>
</context>
<context>
    <name>LessonsSheet</name>
    <message>
        <source>Lessons</source>
        <translation>Skoletimer</translation>
    </message>
    <message>
        <source>Pupils’ sheet</source>
        <translation>Elevark</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lett</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Middels</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Vanskelig</translation>
    </message>
</context>
<context>
    <name>LogSheet</name>
    <message>
        <source>What has happened</source>
        <translation>Det som har skjedd</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Ingenting har skjedd ennå.</translation>
    </message>
</context>
<context>
    <name>Lot</name>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>Not saved!</source>
        <translation>Ikke lagret!</translation>
    </message>
</context>
<context>
    <name>Loudspeaker</name>
    <message>
        <source>Say it again</source>
        <translation>Si det en gang til</translation>
    </message>
</context>
<context>
    <name>MainDoor</name>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
</context>
<context>
    <name>MenuSheet</name>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Historien</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Framvisning</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Gi opp</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slutt.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Spill videre</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Det som har skjedd</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dette spillet</translation>
    </message>
    <message>
        <source>Give it a name</source>
        <translation>Gi det navn</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Stop and count up</source>
        <translation>Stopp og tell opp</translation>
    </message>
    <message>
        <source>Other things</source>
        <translation>Annet</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Lukk spillet</translation>
    </message>
</context>
<context>
    <name>MoreSheet</name>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Lagrede spill</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Walk round the board</source>
        <translation>Tur rundt brettet</translation>
    </message>
    <message>
        <source>Make your own board</source>
        <translation>Lag ditt eget brett</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Åpne brett</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Framvisning</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Lukk spillet</translation>
    </message>
</context>
<context>
    <name>MovingPage</name>
    <message>
        <source>Tap to speed up</source>
        <translation>Trykk for å skynde på</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>Erase</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>OperatorSheet</name>
    <message>
        <source>Kiosk</source>
        <translation>Kiosk</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Sted</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Åpningstider</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besøk</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Drift</translation>
    </message>
</context>
<context>
    <name>OptionsSheet</name>
    <message>
        <source>More options</source>
        <translation>Flere valg</translation>
    </message>
    <message>
        <source>Back to the usual rules</source>
        <translation>Tilbake til vanlige regler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>Paddle</name>
    <message>
        <source>See what %1 owns</source>
        <translation>Se hva %1 eier</translation>
    </message>
    <message>
        <source>Another amount</source>
        <translation>Et annet beløp</translation>
    </message>
</context>
<context>
    <name>Partners</name>
    <message>
        <source>Trade with</source>
        <translation>Bytte med</translation>
    </message>
</context>
<context>
    <name>PlaceCard</name>
    <message>
        <source>Read it aloud</source>
        <translation>Les høyt</translation>
    </message>
</context>
<context>
    <name>Plaque</name>
    <message>
        <source>Leads</source>
        <translation>Leder</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Hvem spiller?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Endre</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>PlayersSheet</name>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>If you must leave, the computer can play for you until you are back.</source>
        <translation>Må du gå, kan datamaskinen spille for deg til du er tilbake.</translation>
    </message>
</context>
<context>
    <name>PositionEditor</name>
    <message>
        <source>Remove the last player</source>
        <translation>Fjern den siste spilleren</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Legg til en spiller</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eier</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bygninger</translation>
    </message>
    <message>
        <source>Mortgage</source>
        <translation>Pantsett</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Brikke</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Put it on the table</source>
        <translation>Legg på bordet</translation>
    </message>
</context>
<context>
    <name>PositionsSheet</name>
    <message>
        <source>Positions</source>
        <translation>Stillinger</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>Ny stilling</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Legg til en fil</translation>
    </message>
    <message>
        <source>A position is a board that you have set up, with a question for the room.</source>
        <translation>En stilling er et brett som du har satt opp, med et spørsmål til salen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Endre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
</context>
<context>
    <name>PresenterSheet</name>
    <message>
        <source>Presentation</source>
        <translation>Framvisning</translation>
    </message>
    <message>
        <source>Large screen</source>
        <translation>Storskjerm</translation>
    </message>
    <message>
        <source>In a window of its own</source>
        <translation>I eget vindu</translation>
    </message>
    <message>
        <source>Upright board</source>
        <translation>Oppreist brett</translation>
    </message>
    <message>
        <source>Nothing turns. For a projector that mirrors this screen.</source>
        <translation>Ingenting snur seg. For en projektor som speiler denne skjermen.</translation>
    </message>
    <message>
        <source>Thinking time for teams</source>
        <translation>Tenketid for lag</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>30 s</source>
        <translation>30 s</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 min</translation>
    </message>
    <message>
        <source>2 min</source>
        <translation>2 min</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Skoletimer</translation>
    </message>
    <message>
        <source>Three ready lessons of 45 minutes</source>
        <translation>Tre ferdige timer på 45 minutter</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stillinger</translation>
    </message>
    <message>
        <source>Set up the board, and ask a question</source>
        <translation>Sett opp brettet, og still et spørsmål</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sannsynlighet</translation>
    </message>
    <message>
        <source>Throw 10,000 times, and see the odds</source>
        <translation>Kast 10 000 ganger, og se sjansene</translation>
    </message>
    <message>
        <source>Walk round the board</source>
        <translation>Tur rundt brettet</translation>
    </message>
    <message>
        <source>The places and their stories, as a talk</source>
        <translation>Stedene og historiene deres, som et foredrag</translation>
    </message>
    <message>
        <source>Let computers play</source>
        <translation>La datamaskiner spille</translation>
    </message>
</context>
<context>
    <name>PresenterStrip</name>
    <message>
        <source>End the lesson</source>
        <translation>Avslutt timen</translation>
    </message>
    <message>
        <source>This is the first step.</source>
        <translation>Dette er det første steget.</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Forrige steg</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>Dette er det siste steget.</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Neste steg</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Spillet</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stillingen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Spør</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Frosset</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Frys</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Framvisning</translation>
    </message>
</context>
<context>
    <name>PuzzlesScreen</name>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Oppgaver</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Løst</translation>
    </message>
</context>
<context>
    <name>RecordSheet</name>
    <message>
        <source>Records</source>
        <translation>Rekorder</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Learn from the game</source>
        <translation>Lær av spillet</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
</context>
<context>
    <name>RivalHouse</name>
    <message>
        <source>Beaten</source>
        <translation>Slått</translation>
    </message>
</context>
<context>
    <name>RivalsScreen</name>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Choose a rival</source>
        <translation>Velg motstander</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Trekk lodd</translation>
    </message>
</context>
<context>
    <name>RoleSwitch</name>
    <message>
        <source>Adult</source>
        <translation>Voksen</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Barn</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Datamaskin</translation>
    </message>
</context>
<context>
    <name>RollPage</name>
    <message>
        <source>Latest</source>
        <translation>Siden sist</translation>
    </message>
</context>
<context>
    <name>RoomStrip</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Less: %1</source>
        <translation>Mindre: %1</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Replay</source>
        <translation>Reprise</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Around the table</source>
        <translation>Rundt bordet</translation>
    </message>
    <message>
        <source>All on one side</source>
        <translation>Alle på samme side</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Nede</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Venstre</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oppe</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Høyre</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>A child’s seat cannot be a team.</source>
        <translation>Plassen til et barn kan ikke være et lag.</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Vanlig</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rask</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Redusert</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Lyd</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Spill av lyder</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Ved bordet</translation>
    </message>
    <message>
        <source>Large screen</source>
        <translation>Storskjerm</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Kiosk</translation>
    </message>
    <message>
        <source>For a library or a museum: visitors can only play, and a PIN guards the rest.</source>
        <translation>For bibliotek og museum: Gjestene kan bare spille, og en PIN-kode beskytter resten.</translation>
    </message>
    <message>
        <source>Use as a kiosk</source>
        <translation>Bruk som kiosk</translation>
    </message>
    <message>
        <source>Back to the kiosk</source>
        <translation>Tilbake til kiosken</translation>
    </message>
    <message>
        <source>Turn to face the player</source>
        <translation>Snu mot spilleren</translation>
    </message>
    <message>
        <source>Picture and motion</source>
        <translation>Bilde og bevegelse</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Lyder</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musikk</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stemme</translation>
    </message>
    <message>
        <source>Read aloud for everyone</source>
        <translation>Les høyt for alle</translation>
    </message>
    <message>
        <source>A child’s seat always has the voice.</source>
        <translation>Et barn får alltid høre stemmen.</translation>
    </message>
    <message>
        <source>Switch this off when the screen stands upright.</source>
        <translation>Slå av dette når skjermen står oppreist.</translation>
    </message>
    <message>
        <source>Pay bills automatically</source>
        <translation>Betal regninger automatisk</translation>
    </message>
    <message>
        <source>Bills that a player has the cash for are paid without a press.</source>
        <translation>Regninger som spilleren har penger til, betales uten trykk.</translation>
    </message>
    <message>
        <source>Count down in auctions</source>
        <translation>Tell ned i auksjoner</translation>
    </message>
    <message>
        <source>Those who do nothing for ten seconds have passed.</source>
        <translation>Den som ikke gjør noe på ti sekunder, har meldt pass.</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Større tekst</translation>
    </message>
    <message>
        <source>Tips for beginners</source>
        <translation>Tips for nybegynnere</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Fullskjerm</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Less: %1</source>
        <translation>Mindre: %1</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>Mer: %1</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Throw</source>
        <comment>step</comment>
        <translation>Kast</translation>
    </message>
    <message>
        <source>Action</source>
        <comment>step</comment>
        <translation>Handling</translation>
    </message>
    <message>
        <source>End</source>
        <comment>step</comment>
        <translation>Avslutt</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>Stop and count up</source>
        <translation>Stopp og tell opp</translation>
    </message>
    <message>
        <source>The game ends as soon as no bill or auction is waiting. Then the richest player wins.</source>
        <translation>Spillet slutter så snart ingen regning eller auksjon venter. Så vinner den rikeste.</translation>
    </message>
    <message>
        <source>%1 agrees</source>
        <translation>%1 er enig</translation>
    </message>
    <message>
        <source>Count up now</source>
        <translation>Tell opp nå</translation>
    </message>
    <message>
        <source>You finish this round, so that everyone has had the same number of turns. Then the richest player wins.</source>
        <translation>Dere spiller ferdig omgangen, så alle har hatt like mange turer. Så vinner den rikeste.</translation>
    </message>
    <message>
        <source>Play the last round</source>
        <translation>Spill siste omgang</translation>
    </message>
</context>
<context>
    <name>StoryScreen</name>
    <message>
        <source>Worth</source>
        <translation>Formue</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Leie</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Ruter</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Tomter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play the game again</source>
        <translation>Spill av</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Ett trekk tilbake</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Ett trekk fram</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>Neste vendepunkt</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksporter</translation>
    </message>
</context>
<context>
    <name>StreetEditor</name>
    <message>
        <source>There is no street further that way.</source>
        <translation>Det er ingen gate lenger den veien.</translation>
    </message>
    <message>
        <source>Name?</source>
        <translation>Navn?</translation>
    </message>
    <message>
        <source>Cheaper</source>
        <translation>Billigere</translation>
    </message>
    <message>
        <source>Dearer</source>
        <translation>Dyrere</translation>
    </message>
    <message>
        <source>Drag the streets on the board to put them in order.</source>
        <translation>Dra gatene på brettet for å ordne dem.</translation>
    </message>
</context>
<context>
    <name>TableCorner</name>
    <message>
        <source>Not saved!</source>
        <translation>Ikke lagret!</translation>
    </message>
    <message>
        <source>You can play on. The game is saved as soon as the disk allows it.</source>
        <translation>Dere kan spille videre. Spillet lagres så snart disken tillater det.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Your bid</source>
        <translation>Budet ditt</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Spill videre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Ett trekk fram</translation>
    </message>
</context>
<context>
    <name>TaskScreen</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Less: %1</source>
        <translation>Mindre: %1</translation>
    </message>
    <message>
        <source>Tap a square to see its rent.</source>
        <translation>Trykk på en rute for å se leien.</translation>
    </message>
</context>
<context>
    <name>Tip</name>
    <message>
        <source>Dismiss the tip</source>
        <translation>Lukk tipset</translation>
    </message>
</context>
<context>
    <name>TradeDeed</name>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
</context>
<context>
    <name>TradeSide</name>
    <message>
        <source>Pick properties on the board</source>
        <translation>Velg tomter på brettet</translation>
    </message>
    <message>
        <source>No properties</source>
        <translation>Ingen tomter</translation>
    </message>
    <message>
        <source>Less money</source>
        <translation>Mindre penger</translation>
    </message>
    <message>
        <source>More money</source>
        <translation>Mer penger</translation>
    </message>
</context>
<context>
    <name>UnusableEdition</name>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 kan ikke brukes</translation>
    </message>
    <message>
        <source>There is a fault in the file. Tap to see the details.</source>
        <translation>Det er feil i filen. Trykk for å se detaljene.</translation>
    </message>
    <message>
        <source>Tap to add this board.</source>
        <translation>Trykk for å legge til dette brettet.</translation>
    </message>
</context>
<context>
    <name>VenueSheet</name>
    <message>
        <source>Make the kiosk your own</source>
        <translation>Gjør kiosken til deres egen</translation>
    </message>
    <message>
        <source>Visitors see this on the invitation. You can change it all later, in the operator’s pages.</source>
        <translation>Gjestene ser dette på invitasjonen. Du kan endre alt senere, på driftssidene.</translation>
    </message>
    <message>
        <source>Open the kiosk</source>
        <translation>Åpne kiosken</translation>
    </message>
</context>
<context>
    <name>WalkScreen</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Read it aloud</source>
        <translation>Les høyt</translation>
    </message>
    <message>
        <source>Previous place</source>
        <translation>Forrige sted</translation>
    </message>
    <message>
        <source>Start the walk</source>
        <translation>Start turen</translation>
    </message>
    <message>
        <source>Next place</source>
        <translation>Neste sted</translation>
    </message>
</context>
<context>
    <name>WallRace</name>
    <message>
        <source>Worth</source>
        <translation>Formue</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Penger</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>Hvor lenge skal spillet vare?</translation>
    </message>
    <message>
        <source>How many are you?</source>
        <translation>Hvor mange er dere?</translation>
    </message>
    <message>
        <source>Ready to play?</source>
        <translation>Klare til å spille?</translation>
    </message>
</context>
<context>
    <name>WinnerScreen</name>
    <message>
        <source>See the board</source>
        <translation>Se brettet</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Historien</translation>
    </message>
    <message>
        <source>Learn from it</source>
        <translation>Lær av spillet</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Omkamp</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Formue</translation>
    </message>
</context>
<context>
    <name>WorkshopPanel</name>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Sted</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Gater</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Ruter</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Forside</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Historier</translation>
    </message>
    <message>
        <source>Tap any square, and give it a story and a photo.</source>
        <translation>Trykk på en rute, og gi den en historie og et bilde.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Skriv ut</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Prøv</translation>
    </message>
</context>
<context>
    <name>WorthList</name>
    <message>
        <source>Out of the game</source>
        <translation>Ute av spillet</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s own language.</extracomment>
        <translation>Bokmål</translation>
    </message>
    <message>
        <source>Touch to play</source>
        <translation>Trykk for å spille</translation>
    </message>
</context>
<context>
    <name>p</name>
    <message>
        <source>Rent for {square}</source>
        <translation>Leie for {square}</translation>
    </message>
    <message>
        <source>Interest on {square}</source>
        <translation>Rente på {square}</translation>
    </message>
    <message>
        <source>Card from {deck}</source>
        <translation>Kort fra {deck}</translation>
    </message>
    <message>
        <source>With {buildings}: {amount}</source>
        <translation>Med {buildings}: {amount}</translation>
    </message>
    <message>
        <source>Whole group: 2 × {amount}</source>
        <translation>Hele gruppen: 2 × {amount}</translation>
    </message>
    <message>
        <source>Not doubled: the group has buildings</source>
        <translation>Ikke dobbel: Gruppen har bygninger</translation>
    </message>
    <message>
        <source>With no buildings: {amount}</source>
        <translation>Uten bygninger: {amount}</translation>
    </message>
    <message>
        <source>Go to {square} and collect your salary.</source>
        <translation>Gå til {square} og hent lønnen din.</translation>
    </message>
    <message>
        <source>Go forward to {square}. If you pass {start}, you collect your salary.</source>
        <translation>Gå fram til {square}. Passerer du {start}, får du lønn.</translation>
    </message>
    <message>
        <source>Go forward to {nearest_transport}. Any rent there is doubled.</source>
        <translation>Gå fram til {nearest_transport}. Må du betale leie, er den dobbel.</translation>
    </message>
    <message>
        <source>Go back one square.</source>
        <translation>Gå én rute tilbake.</translation>
    </message>
    <message>
        <source>Go back {count} squares.</source>
        <translation>Gå {count} ruter tilbake.</translation>
    </message>
    <message>
        <source>You end up {in_jail} at once, with no salary.</source>
        <translation>Du havner rett {in_jail}, og får ingen lønn.</translation>
    </message>
    <message>
        <source>Keep this card. It gets you {out_of_jail} once.</source>
        <translation>Ta vare på kortet. Det hjelper deg {out_of_jail} én gang.</translation>
    </message>
    <message>
        <source>You get {amount} from the bank.</source>
        <translation>Du får {amount} fra banken.</translation>
    </message>
    <message>
        <source>Pay {amount} to the bank.</source>
        <translation>Betal {amount} til banken.</translation>
    </message>
    <message>
        <source>Pay {amount} to each of the others.</source>
        <translation>Betal {amount} til hver av de andre.</translation>
    </message>
    <message>
        <source>You get {amount} from each of the others.</source>
        <translation>Du får {amount} fra hver av de andre.</translation>
    </message>
    <message>
        <source>Pay {per_house} per {house} and {per_hotel} per {hotel}.</source>
        <translation>Betal {per_house} per {house} og {per_hotel} per {hotel}.</translation>
    </message>
    <message>
        <source>Get money from the bank</source>
        <translation>Få penger fra banken</translation>
    </message>
    <message>
        <source>Pay the bank</source>
        <translation>Betal til banken</translation>
    </message>
    <message>
        <source>Get money from each player</source>
        <translation>Få penger fra hver spiller</translation>
    </message>
    <message>
        <source>Pay each player</source>
        <translation>Betal til hver spiller</translation>
    </message>
    <message>
        <source>Pay for each building</source>
        <translation>Betal for hver bygning</translation>
    </message>
    <message>
        <source>Go forward to a square</source>
        <translation>Gå fram til en rute</translation>
    </message>
    <message>
        <source>Go back a few squares</source>
        <translation>Gå noen ruter tilbake</translation>
    </message>
    <message>
        <source>Go to {nearest_transport}</source>
        <translation>Gå til {nearest_transport}</translation>
    </message>
    <message>
        <source>Go to {nearest_utility}</source>
        <translation>Gå til {nearest_utility}</translation>
    </message>
    <message>
        <source>End up {in_jail}</source>
        <translation>Havn {in_jail}</translation>
    </message>
    <message>
        <source>Get {a_release_card}</source>
        <translation>Få {a_release_card}</translation>
    </message>
    <message>
        <source>“You have come up, so I will come down a little.”</source>
        <translation>«Du har gått opp, så jeg går litt ned.»</translation>
    </message>
    <message>
        <source>“You have not come up, so my price stands.”</source>
        <translation>«Du har ikke gått opp, så prisen min står.»</translation>
    </message>
    <message>
        <source>“My final price is {give} for {take}.”</source>
        <translation>«Siste pris er {give} for {take}.»</translation>
    </message>
    <message>
        <source>“I would take {give} for {take}.”</source>
        <translation>«Jeg kan ta {give} for {take}.»</translation>
    </message>
    <message>
        <source>“With {square} my colour group is whole, and I can build.”</source>
        <translation>«Med {square} får jeg hele fargegruppen, og kan bygge.»</translation>
    </message>
    <message>
        <source>“I am collecting the group that {square} belongs to.”</source>
        <translation>«Jeg samler på gruppen som {square} hører til.»</translation>
    </message>
    <message>
        <source>“I would like {square} to trade with later.”</source>
        <translation>«Jeg vil gjerne ha {square} å bytte med senere.»</translation>
    </message>
    <message>
        <source>“I need the money for a bill.”</source>
        <translation>«Jeg trenger pengene til en regning.»</translation>
    </message>
    <message>
        <source>“The money is of more use to me just now.”</source>
        <translation>«Jeg har mer bruk for pengene akkurat nå.»</translation>
    </message>
    <message>
        <source>Throw. It is your last try, and a double saves you the fine.</source>
        <translation>Kast. Dette er siste forsøk, og med to like slipper du boten.</translation>
    </message>
    <message>
        <source>Throw. While you are {in_jail}, you cannot land on anyone’s buildings.</source>
        <translation>Kast. Så lenge du er {in_jail}, kan du ikke lande på de andres bygninger.</translation>
    </message>
    <message>
        <source>Throw the dice. You can build and trade afterwards.</source>
        <translation>Kast terningene. Du kan bygge og bytte etterpå.</translation>
    </message>
    <message>
        <source>Use the card: waiting gains you nothing now.</source>
        <translation>Bruk kortet: Du tjener ingenting på å vente nå.</translation>
    </message>
    <message>
        <source>Pay the fine: there is more to gain than to fear on the board.</source>
        <translation>Betal boten: Det er mer å vinne enn å frykte ute på brettet.</translation>
    </message>
    <message>
        <source>Pay the bill: you have the cash for it.</source>
        <translation>Betal regningen: Du har penger til det.</translation>
    </message>
    <message>
        <source>Claim your rent before it lapses.</source>
        <translation>Krev leien før kravet faller bort.</translation>
    </message>
    <message>
        <source>You cannot raise enough. Unless someone will trade, you must give up.</source>
        <translation>Du kan ikke skaffe nok. Vil ingen bytte med deg, må du gi opp.</translation>
    </message>
    <message>
        <source>Wait: there is nothing to gain by acting now.</source>
        <translation>Vent: Du tjener ingenting på å gjøre noe nå.</translation>
    </message>
    <message>
        <source>Build on {square}: that is where your money earns most.</source>
        <translation>Bygg på {square}: Der tjener du mest.</translation>
    </message>
    <message>
        <source>Redeem {square}, so that it earns rent again.</source>
        <translation>Løs ut {square}, så får du leie der igjen.</translation>
    </message>
    <message>
        <source>Sell a building on {square}: that is where you lose least.</source>
        <translation>Selg en bygning på {square}: Der taper du minst.</translation>
    </message>
    <message>
        <source>Mortgage {square}: that is where you lose least.</source>
        <translation>Pantsett {square}: Der taper du minst.</translation>
    </message>
    <message>
        <source>Mortgage {square}: it earns little, and you have better use for the money.</source>
        <translation>Pantsett {square}: Tomten gir lite, og du har bedre bruk for pengene.</translation>
    </message>
    <message>
        <source>You get a whole colour group.</source>
        <translation>Du får en hel fargegruppe.</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>Du får mer enn du gir.</translation>
    </message>
    <message>
        <source>Offer {name} {give} for {take}. {why}</source>
        <translation>Tilby {name} {give} mot {take}. {why}</translation>
    </message>
    <message>
        <source>Say yes. {why}</source>
        <translation>Si ja. {why}</translation>
    </message>
    <message>
        <source>Say no: you need the cash.</source>
        <translation>Si nei: Du trenger pengene.</translation>
    </message>
    <message>
        <source>Say no: the other side would get a whole group too cheaply.</source>
        <translation>Si nei: Den andre får en hel gruppe for billig.</translation>
    </message>
    <message>
        <source>Say no: you would give more than you get.</source>
        <translation>Si nei: Du gir mer enn du får.</translation>
    </message>
    <message>
        <source>Buy it: it makes your colour group whole.</source>
        <translation>Kjøp: Da har du hele fargegruppen.</translation>
    </message>
    <message>
        <source>Put it up for auction: you save your cash, and may get it cheaper.</source>
        <translation>Legg ut på auksjon: Du sparer pengene, og kan få tomten billigere.</translation>
    </message>
    <message>
        <source>Bid {amount}. It is worth about {limit} to you.</source>
        <translation>By {amount}. Tomten er verdt omtrent {limit} for deg.</translation>
    </message>
    <message>
        <source>Bid {amount}: the bank has few buildings left.</source>
        <translation>By {amount}: Banken har få bygninger igjen.</translation>
    </message>
    <message>
        <source>Pass: it is not worth more than this to you.</source>
        <translation>Si pass: Det er ikke verdt mer for deg.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>{name} threw {first} and {second}</source>
        <translation>{name} kastet {first} og {second}</translation>
    </message>
    <message>
        <source>{name} landed on {square}</source>
        <translation>{name} landet på {square}</translation>
    </message>
    <message>
        <source>{name} threw a third double and ended up {in_jail}</source>
        <translation>{name} kastet like terninger for tredje gang og havnet {in_jail}</translation>
    </message>
    <message>
        <source>{name} ended up {in_jail}</source>
        <translation>{name} havnet {in_jail}</translation>
    </message>
    <message>
        <source>{name} got {out_of_jail}</source>
        <translation>{name} kom {out_of_jail}</translation>
    </message>
    <message>
        <source>All that {name} had went to {heir}</source>
        <translation>Alt {name} hadde, gikk til {heir}</translation>
    </message>
    <message>
        <source>{name} has {amount} in all</source>
        <translation>{name} har {amount} til sammen</translation>
    </message>
    <message>
        <source>{count} rounds left</source>
        <translation>{count} omganger igjen</translation>
    </message>
    <message>
        <source>{name} got {a_release_card}</source>
        <translation>{name} fikk {a_release_card}</translation>
    </message>
    <message>
        <source>{name} handed in {a_release_card}</source>
        <translation>{name} leverte inn {a_release_card}</translation>
    </message>
    <message>
        <source>{name} may claim rent from {other}</source>
        <translation>{name} kan kreve leie av {other}</translation>
    </message>
    <message>
        <source>Auction: {lot}</source>
        <translation>Auksjon: {lot}</translation>
    </message>
    <message>
        <source>{name} bid {amount}</source>
        <translation>{name} bød {amount}</translation>
    </message>
    <message>
        <source>{name} passed</source>
        <translation>{name} sa pass</translation>
    </message>
    <message>
        <source>Nobody bid for {square}</source>
        <translation>Ingen bød på {square}</translation>
    </message>
    <message>
        <source>The fairy flew to {square}</source>
        <translation>Feen fløy til {square}</translation>
    </message>
    <message>
        <source>It is time to count up</source>
        <translation>Nå skal dere telle opp</translation>
    </message>
    <message>
        <source>{name} won the game</source>
        <translation>{name} vant spillet</translation>
    </message>
    <message>
        <source>{name} offered {other} {give} for {take}</source>
        <translation>{name} tilbød {other} {give} mot {take}</translation>
    </message>
    <message>
        <source>{name} traded with {other}</source>
        <translation>{name} byttet med {other}</translation>
    </message>
    <message>
        <source>{name} said no to the trade</source>
        <translation>{name} sa nei til byttet</translation>
    </message>
    <message>
        <source>{name} withdrew the trade</source>
        <translation>{name} trakk tilbake byttet</translation>
    </message>
    <message>
        <source>The trade lapsed</source>
        <translation>Byttet falt bort</translation>
    </message>
    <message>
        <source>{name} bought {square}</source>
        <translation>{name} kjøpte {square}</translation>
    </message>
    <message>
        <source>{name} won {square} at auction</source>
        <translation>{name} kjøpte {square} på auksjon</translation>
    </message>
    <message>
        <source>{name} got extra money to start with</source>
        <translation>{name} fikk ekstra startpenger</translation>
    </message>
    <message>
        <source>{name} was dealt {square}</source>
        <translation>{name} fikk utdelt {square}</translation>
    </message>
    <message>
        <source>{name} took the pot</source>
        <translation>{name} tok potten</translation>
    </message>
    <message>
        <source>The fairy paid the rent to {name}</source>
        <translation>Feen betalte leie til {name}</translation>
    </message>
    <message>
        <source>{name} built {a_house} on {square}</source>
        <translation>{name} bygde {a_house} på {square}</translation>
    </message>
    <message>
        <source>{name} built {a_hotel} on {square}</source>
        <translation>{name} bygde {a_hotel} på {square}</translation>
    </message>
    <message>
        <source>{name} mortgaged {square}</source>
        <translation>{name} pantsatte {square}</translation>
    </message>
    <message>
        <source>{name} redeemed {square}</source>
        <translation>{name} løste ut {square}</translation>
    </message>
    <message>
        <source>{name} paid rent to {other}</source>
        <translation>{name} betalte leie til {other}</translation>
    </message>
    <message>
        <source>{name} got money from the bank</source>
        <translation>{name} fikk penger fra banken</translation>
    </message>
    <message>
        <source>{name} paid {other}: {cause}</source>
        <translation>{name} betalte til {other}: {cause}</translation>
    </message>
    <message>
        <source>When the time is up, the game ends and the richest wins.</source>
        <translation>Når tiden er ute, er spillet slutt. Den rikeste vinner.</translation>
    </message>
    <message>
        <source>Nobody sits out: the richest wins when someone cannot pay, or after {count} rounds.</source>
        <translation>Ingen må sitte og se på: Den rikeste vinner når noen ikke kan betale, eller etter {count} omganger.</translation>
    </message>
    <message>
        <source>The richest wins as soon as someone cannot pay.</source>
        <translation>Den rikeste vinner så snart noen ikke kan betale.</translation>
    </message>
    <message>
        <source>The last player left wins.</source>
        <translation>Den siste som er igjen i spillet, vinner.</translation>
    </message>
    <message>
        <source>Auctions</source>
        <translation>Auksjoner</translation>
    </message>
    <message>
        <source>The fairy</source>
        <translation>Feen</translation>
    </message>
    <message>
        <source>Two properties of one colour each. The richest wins after at most {count} rounds.</source>
        <translation>Alle får to tomter i én fargegruppe. Den rikeste vinner etter høyst {count} omganger.</translation>
    </message>
    <message>
        <source>The richest wins after at most {count} rounds.</source>
        <translation>Den rikeste vinner etter høyst {count} omganger.</translation>
    </message>
    <message>
        <source>The richest wins when two are out, or when only one is left.</source>
        <translation>Den rikeste vinner når to er ute, eller når bare én er igjen.</translation>
    </message>
    <message>
        <source>Landing exactly on {start} pays the salary twice.</source>
        <translation>Lander du rett på {start}, får du dobbel lønn.</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Siste omgang</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} min</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slutt.</translation>
    </message>
    <message>
        <source>{name} is out of the game.</source>
        <translation>{name} er ute av spillet.</translation>
    </message>
    <message>
        <source>The auction must end first.</source>
        <translation>Auksjonen må bli ferdig først.</translation>
    </message>
    <message>
        <source>You must pay the bill first.</source>
        <translation>Du må betale regningen først.</translation>
    </message>
    <message>
        <source>{name} must pay a bill first.</source>
        <translation>{name} må betale en regning først.</translation>
    </message>
    <message>
        <source>Wait until {name} has finished.</source>
        <translation>Vent til {name} er ferdig.</translation>
    </message>
    <message>
        <source>Throw the dice first.</source>
        <translation>Kast terningene først.</translation>
    </message>
    <message>
        <source>You have only {cash}, which is not enough.</source>
        <translation>Du har bare {cash}, og det er ikke nok.</translation>
    </message>
    <message>
        <source>That rule is not used in this game.</source>
        <translation>Den regelen er ikke med i dette spillet.</translation>
    </message>
    <message>
        <source>There is nothing to buy here.</source>
        <translation>Det er ingenting å kjøpe her.</translation>
    </message>
    <message>
        <source>There is no such bill to pay.</source>
        <translation>Det finnes ingen slik regning å betale.</translation>
    </message>
    <message>
        <source>You are not {in_jail}.</source>
        <translation>Du er ikke {in_jail}.</translation>
    </message>
    <message>
        <source>You need {a_release_card} for that.</source>
        <translation>Til det trenger du {a_release_card}.</translation>
    </message>
    <message>
        <source>Nobody owes you rent.</source>
        <translation>Ingen skylder deg leie.</translation>
    </message>
    <message>
        <source>You do not own this square.</source>
        <translation>Du eier ikke denne ruten.</translation>
    </message>
    <message>
        <source>You must own a whole colour group before you can build.</source>
        <translation>Du må eie en hel fargegruppe før du kan bygge.</translation>
    </message>
    <message>
        <source>There is {a_hotel} here already, and no room for more.</source>
        <translation>Her står det allerede {a_hotel}, og det er ikke plass til mer.</translation>
    </message>
    <message>
        <source>The bank has no {houses} left.</source>
        <translation>Banken har ikke flere {houses}.</translation>
    </message>
    <message>
        <source>The bank has no {hotels} left.</source>
        <translation>Banken har ikke flere {hotels}.</translation>
    </message>
    <message>
        <source>There are no buildings to sell.</source>
        <translation>Det er ingen bygninger å selge.</translation>
    </message>
    <message>
        <source>All the buildings in the colour group must be sold first.</source>
        <translation>Alle bygningene i fargegruppen må selges først.</translation>
    </message>
    <message>
        <source>You are not in this auction.</source>
        <translation>Du er ikke med i denne auksjonen.</translation>
    </message>
    <message>
        <source>You have the highest bid.</source>
        <translation>Du har det høyeste budet.</translation>
    </message>
    <message>
        <source>That bid is too low now.</source>
        <translation>Det budet er for lavt nå.</translation>
    </message>
    <message>
        <source>Another trade is waiting for an answer.</source>
        <translation>Et annet bytte venter på svar.</translation>
    </message>
    <message>
        <source>There is no trade for you to answer.</source>
        <translation>Du har ikke noe bytte å svare på.</translation>
    </message>
    <message>
        <source>Pick another player who is still in the game.</source>
        <translation>Velg en annen spiller som fortsatt er med.</translation>
    </message>
    <message>
        <source>You can only trade what the two of you own.</source>
        <translation>Dere kan bare bytte det dere to eier.</translation>
    </message>
    <message>
        <source>The other player does not have that much money.</source>
        <translation>Den andre har ikke så mye penger.</translation>
    </message>
    <message>
        <source>Cards cannot be traded in this game.</source>
        <translation>Kort kan ikke byttes i dette spillet.</translation>
    </message>
    <message>
        <source>Someone who cannot pay what they owe must get more to pay with, or at least as much back, in a trade.</source>
        <translation>Den som ikke kan betale gjelden sin, må få mer å betale med eller minst like mye tilbake i et bytte.</translation>
    </message>
    <message>
        <source>The game ends as soon as no bill or auction is waiting.</source>
        <translation>Spillet slutter så snart ingen regning eller auksjon venter.</translation>
    </message>
    <message>
        <source>You can pay this bill, by selling or mortgaging if need be, so you cannot give up now.</source>
        <translation>Du kan betale denne regningen, om nødvendig ved å selge eller pantsette. Da kan du ikke gi opp nå.</translation>
    </message>
    <message>
        <source>You cannot give up while someone can claim rent from you.</source>
        <translation>Du kan ikke gi opp så lenge noen kan kreve leie av deg.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Målet</translation>
    </message>
    <message>
        <source>Three steps</source>
        <translation>Tre trinn</translation>
    </message>
    <message>
        <source>Buying and rent</source>
        <translation>Kjøp og leie</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Terningene</translation>
    </message>
    <message>
        <source>Buying</source>
        <translation>Kjøp</translation>
    </message>
    <message>
        <source>Colour groups</source>
        <translation>Fargegrupper</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bygging</translation>
    </message>
    <message>
        <source>The ferry queue</source>
        <translation>Ferjekøen</translation>
    </message>
    <message>
        <source>Mortgages</source>
        <translation>Pant</translation>
    </message>
    <message>
        <source>Trading</source>
        <translation>Bytte</translation>
    </message>
    <message>
        <source>Tap the dice. Your piece moves as many squares as they show.</source>
        <translation>Trykk på terningene. Brikken din går så mange ruter som de viser.</translation>
    </message>
    <message>
        <source>Nobody owns this property yet. Buy it with the yellow button.</source>
        <translation>Ingen eier denne tomten ennå. Kjøp den med den gule knappen.</translation>
    </message>
    <message>
        <source>Now {name} throws, lands on your property and pays you rent.</source>
        <translation>Nå kaster {name}, lander på tomten din og betaler leie til deg.</translation>
    </message>
    <message>
        <source>You got rent! Now it is your turn to throw.</source>
        <translation>Du fikk leie! Nå er det din tur til å kaste.</translation>
    </message>
    <message>
        <source>{name} owns this one, so you pay. Money moves only when you press.</source>
        <translation>{name} eier denne, så du må betale. Pengene går først når du trykker.</translation>
    </message>
    <message>
        <source>You have nearly been round the board. Throw, and you pass Start and get your salary.</source>
        <translation>Du er snart rundt brettet. Kast, så passerer du Start og får lønn.</translation>
    </message>
    <message>
        <source>This is the other brown property. Buy it, and the colour group is yours.</source>
        <translation>Dette er den andre brune tomten. Kjøp den, så er fargegruppen din.</translation>
    </message>
    <message>
        <source>With a whole colour group you can build houses.</source>
        <translation>Med en hel fargegruppe kan du bygge hus.</translation>
    </message>
    <message>
        <source>With a whole colour group you can build. Tap Build/sell, then the plus, and then the yellow button.</source>
        <translation>Med en hel fargegruppe kan du bygge. Trykk «Bygg/selg», så på plusset, og så på den gule knappen.</translation>
    </message>
    <message>
        <source>You missed the ferry, and must wait in the queue. You still get your rent.</source>
        <translation>Du rakk ikke ferja, og må vente i køen. Du får fortsatt leie.</translation>
    </message>
    <message>
        <source>A double gets you out of the queue. Try!</source>
        <translation>To like får deg ut av køen. Prøv!</translation>
    </message>
    <message>
        <source>The ferry is about to leave. Throw, and see if you catch it.</source>
        <translation>Ferja går snart. Kast, og se om du rekker den.</translation>
    </message>
    <message>
        <source>Later in the game, money is tight. Throw the dice.</source>
        <translation>Senere i spillet er det lite penger igjen. Kast terningene.</translation>
    </message>
    <message>
        <source>You cannot pay the rent. Mortgage the quay, and the bank lends you half its price.</source>
        <translation>Du har ikke nok til leien. Pantsett kaia, så låner banken deg halve prisen.</translation>
    </message>
    <message>
        <source>Now you have enough to pay.</source>
        <translation>Nå har du nok til å betale.</translation>
    </message>
    <message>
        <source>{name} has the last red one that you need, and wants to swap. Say yes!</source>
        <translation>{name} har den siste røde som du trenger, og vil bytte. Si ja!</translation>
    </message>
    <message>
        <source>You need {wanted}, and {name} needs {spare}. Tap Trade, then both on the board, and offer it.</source>
        <translation>Du trenger {wanted}, og {name} trenger {spare}. Trykk «Bytte», så på begge på brettet, og legg det fram.</translation>
    </message>
    <message>
        <source>The property is yours. Anyone who lands there must pay you rent.</source>
        <translation>Tomten er din. Alle som lander der, må betale leie til deg.</translation>
    </message>
    <message>
        <source>Rent is how you get rich. The more you own, the more often you get it.</source>
        <translation>Det er leien som gjør deg rik. Jo mer du eier, jo oftere får du leie.</translation>
    </message>
    <message>
        <source>A whole colour group gives double rent, and lets you build.</source>
        <translation>En hel fargegruppe gir dobbel leie, og du kan bygge der.</translation>
    </message>
    <message>
        <source>Each house raises the rent steeply. After four houses comes a hotel.</source>
        <translation>Hvert hus setter leien mye opp. Etter fire hus kommer et hotell.</translation>
    </message>
    <message>
        <source>You are out! After three tries with no double, you pay a fine and go on.</source>
        <translation>Du er ute av køen! Etter tre forsøk uten to like betaler du en bot og går videre.</translation>
    </message>
    <message>
        <source>A mortgaged property gives no rent until you redeem it.</source>
        <translation>En pantsatt tomt gir ingen leie før du løser den ut.</translation>
    </message>
    <message>
        <source>A good trade helps both. It is the quickest way to a whole colour group.</source>
        <translation>Et godt bytte hjelper begge. Det er raskeste vei til en hel fargegruppe.</translation>
    </message>
    <message>
        <source>Cards and bills</source>
        <translation>Kort og regninger</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Slutten</translation>
    </message>
    <message>
        <source>Undo and saving</source>
        <translation>Angre og lagre</translation>
    </message>
    <message>
        <source>Where the names come from</source>
        <translation>Hvor navnene kommer fra</translation>
    </message>
    <message>
        <source>Everyone starts with {cash}. You collect a salary of {salary} each time you pass or land on {start}.</source>
        <translation>Alle starter med {cash}. Du får {salary} i lønn hver gang du passerer eller lander på {start}.</translation>
    </message>
    <message>
        <source>When the bank is down to {house_count} {houses} or {hotel_count} {hotels}, and the players could build more than that, each one is auctioned. Pass without bidding, and you are not asked again in that turn.</source>
        <translation>Når banken har høyst {house_count} {houses} eller {hotel_count} {hotels} igjen, og spillerne kunne bygd flere, går hver bygning til auksjon. Sier du pass uten å by, blir du ikke spurt igjen den turen.</translation>
    </message>
    <message>
        <source>Play is stopped after {count} min. The clock stops while the game is paused.</source>
        <translation>Spillet stoppes etter {count} min spilletid. Klokka står i pauser.</translation>
    </message>
    <message>
        <source>If everyone agrees, you can stop and count up from the menu. Whenever play is stopped, you first finish the round, so that everyone has had the same number of turns.</source>
        <translation>Er alle enige, kan dere stoppe og telle opp fra menyen. Når spillet stoppes, spiller dere først omgangen ferdig, så alle har hatt like mange turer.</translation>
    </message>
    <message>
        <source>If everyone agrees, you can stop and count up from the menu. Whenever play is stopped, the game ends as soon as no bill or auction is waiting.</source>
        <translation>Er alle enige, kan dere stoppe og telle opp fra menyen. Når spillet stoppes, er det slutt så snart ingen regning eller auksjon venter.</translation>
    </message>
    <message>
        <source>1. Throw and move. Your token walks as far as the two dice show.</source>
        <translation>1. Kast og flytt. Brikken din går så langt som de to terningene viser.</translation>
    </message>
    <message>
        <source>2. Action. Pay what you owe. Then buy, build, mortgage and trade as much as you like.</source>
        <translation>2. Handling. Betal det du skylder. Så kan du kjøpe, bygge, pantsette og bytte så mye du vil.</translation>
    </message>
    <message>
        <source>The bank buys buildings back for half of what they cost.</source>
        <translation>Banken kjøper bygninger tilbake til halv pris.</translation>
    </message>
    <message>
        <source>If you owe another player, you may offer a trade in place of paying.</source>
        <translation>Skylder du en annen spiller penger, kan du tilby et bytte i stedet for å betale.</translation>
    </message>
    <message>
        <source>If you cannot pay what you owe, a trade must leave you more to pay with than selling and mortgaging would bring, or else cost you nothing.</source>
        <translation>Kan du ikke betale gjelden din, må et bytte gi deg mer å betale med enn du får ved å selge og pantsette, eller ikke koste deg noe.</translation>
    </message>
    <message>
        <source>A double that gets you out counts as any other, so you throw again.</source>
        <translation>Kommer du ut med to like, får du kaste igjen som vanlig.</translation>
    </message>
    <message>
        <source>A double that gets you out moves you, but gives no extra throw.</source>
        <translation>Kommer du ut med to like, flytter du, men får ikke kaste igjen.</translation>
    </message>
    <message>
        <source>You may also pay the fine before you throw, and take an ordinary turn.</source>
        <translation>Du kan også betale boten før du kaster, og få en vanlig tur.</translation>
    </message>
    <message>
        <source>While you wait, you collect rent, build and trade as usual.</source>
        <translation>Mens du venter, får du leie og kan bygge og bytte som vanlig.</translation>
    </message>
    <message>
        <source>On {decks} you draw a card and do what it says.</source>
        <translation>På {decks} trekker du et kort og gjør som det står.</translation>
    </message>
    <message>
        <source>If you are short of what you must pay, sell or mortgage.</source>
        <translation>Har du for lite til å betale, må du selge eller pantsette.</translation>
    </message>
    <message>
        <source>If even that is not enough, you can try a trade, or give up. The player you owe then gets all you have.</source>
        <translation>Er heller ikke det nok, kan du prøve et bytte eller gi opp. Da får den du skylder, alt du har.</translation>
    </message>
    <message>
        <source>Taxes, fines and card bills go into a pot. Whoever lands on {square} takes it.</source>
        <translation>Skatter, bøter og regninger fra kort går i en pott. Den som lander på {square}, får potten.</translation>
    </message>
    <message>
        <source>The game is saved after every move, so you can stop at any moment and carry on later.</source>
        <translation>Spillet lagres etter hvert trekk, så dere kan slutte når som helst og fortsette senere.</translation>
    </message>
    <message>
        <source>{lot}. The bank has {count} left.</source>
        <translation>{lot}. Banken har {count} igjen.</translation>
    </message>
    <message>
        <source>Price {price}</source>
        <translation>Pris {price}</translation>
    </message>
    <message>
        <source>{price} · {count} more to come</source>
        <translation>{price} · {count} til etterpå</translation>
    </message>
    <message>
        <source>Auction</source>
        <translation>Auksjon</translation>
    </message>
    <message>
        <source>Sold!</source>
        <translation>Solgt!</translation>
    </message>
    <message>
        <source>Not sold</source>
        <translation>Ikke solgt</translation>
    </message>
    <message>
        <source>No bids</source>
        <translation>Ingen bud</translation>
    </message>
    <message>
        <source>No bids yet</source>
        <translation>Ingen bud ennå</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Leie</translation>
    </message>
    <message>
        <source>Whole group</source>
        <translation>Hele gruppen</translation>
    </message>
    <message>
        <source>Owns {count} of {all}</source>
        <translation>Eier {count} av {all}</translation>
    </message>
    <message>
        <source>{rate} × dice</source>
        <translation>{rate} × kast</translation>
    </message>
    <message>
        <source>Price per {house}</source>
        <translation>Pris per {house}</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Pris</translation>
    </message>
    <message>
        <source>Redeem for</source>
        <translation>Løs ut for</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Penger</translation>
    </message>
    <message>
        <source>Tokens and buildings</source>
        <translation>Brikker og bygninger</translation>
    </message>
    <message>
        <source>Mortgage value</source>
        <translation>Panteverdi</translation>
    </message>
    <message>
        <source>You get {amount} when you pass, and twice that if you land here.</source>
        <translation>Du får {amount} når du passerer, og det dobbelte hvis du lander her.</translation>
    </message>
    <message>
        <source>You get {amount} when you pass or land here.</source>
        <translation>Du får {amount} når du passerer eller lander her.</translation>
    </message>
    <message>
        <source>Draw a card and do what it says.</source>
        <translation>Trekk et kort og gjør som det står.</translation>
    </message>
    <message>
        <source>Whoever lands here takes the pot, which is now {amount}.</source>
        <translation>Den som lander her, får potten. Nå er den på {amount}.</translation>
    </message>
    <message>
        <source>Take a break. Nothing happens here.</source>
        <translation>Ta en pust i bakken. Her skjer det ingenting.</translation>
    </message>
    <message>
        <source>For sale at {price}</source>
        <translation>Til salgs for {price}</translation>
    </message>
    <message>
        <source>Mortgaged by {name}</source>
        <translation>Pantsatt av {name}</translation>
    </message>
    <message>
        <source>Owned by {name}</source>
        <translation>{name} eier denne</translation>
    </message>
    <message>
        <source>A quick game needs at least {amount} in starting cash.</source>
        <translation>Et raskt spill krever minst {amount} i startpenger.</translation>
    </message>
    <message>
        <source>That is too much.</source>
        <translation>Det er for mye.</translation>
    </message>
    <message>
        <source>It must be at least 1.</source>
        <translation>Det må være minst 1.</translation>
    </message>
    <message>
        <source>2–{most} players</source>
        <translation>2–{most} spillere</translation>
    </message>
    <message>
        <source>A picture is missing</source>
        <translation>Et bilde mangler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>Won the auction</source>
        <translation>Vant auksjonen</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Har sagt pass</translation>
    </message>
    <message>
        <source>You have the highest bid</source>
        <translation>Du har høyest bud</translation>
    </message>
    <message>
        <source>Highest bid</source>
        <translation>Høyeste bud</translation>
    </message>
    <message>
        <source>Thinking …</source>
        <translation>Tenker …</translation>
    </message>
    <message>
        <source>Bid {amount}</source>
        <translation>By {amount}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>rest of the turn</source>
        <translation>resten av turen</translation>
    </message>
    <message>
        <source>all the rest</source>
        <translation>resten av tomtene</translation>
    </message>
    <message>
        <source>Get</source>
        <translation>Skaff</translation>
    </message>
    <message>
        <source>This is the only property where you can put it.</source>
        <translation>Dette er den eneste tomten du kan bygge på.</translation>
    </message>
    <message>
        <source>Change property</source>
        <translation>Bytt tomt</translation>
    </message>
    <message>
        <source>cash</source>
        <translation>penger</translation>
    </message>
    <message>
        <source>Pay {amount} to {name}</source>
        <translation>Betal {amount} til {name}</translation>
    </message>
    <message>
        <source>Pay it, or redeem the property now</source>
        <translation>Betal renten, eller løs ut nå</translation>
    </message>
    <message>
        <source>Redeem for {price}</source>
        <translation>Løs ut for {price}</translation>
    </message>
    <message>
        <source>No more interest to pay</source>
        <translation>Da slipper du mer rente</translation>
    </message>
    <message>
        <source>Pay {amount} in interest</source>
        <translation>Betal {amount} i rente</translation>
    </message>
    <message>
        <source>The mortgage stays</source>
        <translation>Pantet blir stående</translation>
    </message>
    <message>
        <source>You can raise up to {amount}</source>
        <translation>Du kan skaffe inntil {amount}</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Gi opp</translation>
    </message>
    <message>
        <source>Ask to be let off</source>
        <translation>Spør om å slippe</translation>
    </message>
    <message>
        <source>This is more than you can pay, so the game is over, and everyone counts up. Well played!</source>
        <translation>Dette er mer enn du kan betale, så nå er spillet slutt, og alle teller opp. Godt spilt!</translation>
    </message>
    <message>
        <source>Count up</source>
        <translation>Tell opp</translation>
    </message>
    <message>
        <source>Selling and mortgaging everything will not cover this bill. Try a trade, or give up.</source>
        <translation>Selv om du selger og pantsetter alt, dekker det ikke regningen. Prøv et bytte, eller gi opp.</translation>
    </message>
    <message>
        <source>Properties: {count}</source>
        <translation>Tomter: {count}</translation>
    </message>
    <message>
        <source>Buildings: {count}</source>
        <translation>Bygninger: {count}</translation>
    </message>
    <message>
        <source>Raise {amount}</source>
        <translation>Skaff {amount}</translation>
    </message>
    <message>
        <source>as suggested</source>
        <translation>slik forslaget sier</translation>
    </message>
    <message>
        <source>Sell one building</source>
        <translation>Selg én bygning</translation>
    </message>
    <message>
        <source>Sell {count} buildings</source>
        <translation>Selg {count} bygninger</translation>
    </message>
    <message>
        <source>Mortgage it</source>
        <translation>Pantsett</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>Nei, spill videre</translation>
    </message>
    <message>
        <source>Give up, {name}?</source>
        <translation>Vil du gi opp, {name}?</translation>
    </message>
    <message>
        <source>All you own goes to {heir}.</source>
        <translation>Alt du eier, går til {heir}.</translation>
    </message>
    <message>
        <source>Yes, give up</source>
        <translation>Ja, gi opp</translation>
    </message>
    <message>
        <source>Are you quite sure?</source>
        <translation>Er du helt sikker?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dette kan du ikke angre.</translation>
    </message>
    <message>
        <source>Give up for good</source>
        <translation>Gi opp for godt</translation>
    </message>
    <message>
        <source>{name} is out of the game</source>
        <translation>{name} er ute av spillet</translation>
    </message>
    <message>
        <source>Enough for the bill</source>
        <translation>Nok til regningen</translation>
    </message>
    <message>
        <source>{A_house} costs {cost}. Plus builds one on each.</source>
        <translation>{A_house} koster {cost}. Pluss bygger på alle.</translation>
    </message>
    <message>
        <source>Bid at auction</source>
        <translation>By på auksjon</translation>
    </message>
    <message>
        <source>Sell for {amount}</source>
        <translation>Selg for {amount}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Two properties each, paid for at full price</source>
        <translation>To tomter hver, betalt med full pris</translation>
    </message>
    <message>
        <source>Get the third of your colour, and you can build</source>
        <translation>Skaff den tredje i gruppen, så kan du bygge</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Hvem starter?</translation>
    </message>
    <message>
        <source>Throw for everyone</source>
        <translation>Kast for alle</translation>
    </message>
    <message>
        <source>{name} starts</source>
        <translation>{name} starter</translation>
    </message>
    <message>
        <source>The computer plays for {name}.</source>
        <translation>Datamaskinen spiller for {name}.</translation>
    </message>
    <message>
        <source>Finish what is going on at the table first.</source>
        <translation>Gjør først ferdig det som skjer på bordet.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Flere</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Færre</translation>
    </message>
    <message>
        <source>The plan stops here, since the next building is auctioned.</source>
        <translation>Planen stopper her, for neste bygning går på auksjon.</translation>
    </message>
    <message>
        <source>The bank is running out, so the last building is auctioned.</source>
        <translation>Banken har få igjen, så siste bygning går på auksjon.</translation>
    </message>
    <message>
        <source>You are {amount} short</source>
        <translation>Du mangler {amount}</translation>
    </message>
    <message>
        <source>Tap a property, here or on the board, to mortgage, redeem or sell.</source>
        <translation>Trykk på en tomt for å pantsette, løse ut eller selge.</translation>
    </message>
    <message>
        <source>Build for {amount}</source>
        <translation>Bygg for {amount}</translation>
    </message>
    <message>
        <source>Mortgage for {amount}</source>
        <translation>Pantsett for {amount}</translation>
    </message>
    <message>
        <source>Do it all: {amount}</source>
        <translation>Gjør alt: {amount}</translation>
    </message>
    <message>
        <source>Build and bid</source>
        <translation>Bygg og by</translation>
    </message>
    <message>
        <source>You will have {amount} left</source>
        <translation>Da har du {amount} igjen</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Selg</translation>
    </message>
    <message>
        <source>Build/sell</source>
        <translation>Bygg/selg</translation>
    </message>
    <message>
        <source>Mortgage</source>
        <translation>Pantsett</translation>
    </message>
    <message>
        <source>You have no properties to mortgage.</source>
        <translation>Du har ingen tomter å pantsette.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Bytte</translation>
    </message>
    <message>
        <source>Your offer</source>
        <translation>Ditt forslag</translation>
    </message>
    <message>
        <source>{name} owes {other} {amount}</source>
        <translation>{name} skylder {other} {amount}</translation>
    </message>
    <message>
        <source>There is nothing to undo. Throws, cards, bills and trades cannot be taken back.</source>
        <translation>Det er ingenting å angre. Kast, kort, regninger og bytter kan ikke gjøres om.</translation>
    </message>
    <message>
        <source>That money has gone to pay a bill.</source>
        <translation>De pengene har gått til å betale en regning.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Claim rent</source>
        <translation>Krev leie</translation>
    </message>
    <message>
        <source>Give the tablet to {name}</source>
        <translation>Gi nettbrettet til {name}</translation>
    </message>
    <message>
        <source>{sender} has put forward a trade. {name} says yes or no.</source>
        <translation>{sender} har lagt fram et bytte. {name} svarer ja eller nei.</translation>
    </message>
    <message>
        <source>Withdraw the trade</source>
        <translation>Trekk tilbake byttet</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Jeg er {name}</translation>
    </message>
    <message>
        <source>Not for sale</source>
        <translation>Ikke til salgs</translation>
    </message>
    <message>
        <source>{count} properties</source>
        <translation>{count} tomter</translation>
    </message>
    <message>
        <source>{name} said no</source>
        <translation>{name} sa nei</translation>
    </message>
    <message>
        <source>Offer the trade to {name}</source>
        <translation>Legg fram byttet for {name}</translation>
    </message>
    <message>
        <source>Keep it for my turn</source>
        <translation>Gjem det til min tur</translation>
    </message>
    <message>
        <source>There is no swap that helps both sides just now.</source>
        <translation>Akkurat nå finnes det ikke noe bytte som begge tjener på.</translation>
    </message>
    <message>
        <source>Give the tablet back to {name}.</source>
        <translation>Gi nettbrettet tilbake til {name}.</translation>
    </message>
    <message>
        <source>The trade is done</source>
        <translation>Byttet er gjort</translation>
    </message>
    <message>
        <source>Counter-offer</source>
        <translation>Motforslag</translation>
    </message>
    <message>
        <source>Will you let {name} off {amount}?</source>
        <translation>Skal {name} få slippe å betale {amount}?</translation>
    </message>
    <message>
        <source>A counter-offer from {name}</source>
        <translation>Motforslag fra {name}</translation>
    </message>
    <message>
        <source>Will you trade with {name}?</source>
        <translation>Vil du bytte med {name}?</translation>
    </message>
    <message>
        <source>Yes, trade</source>
        <translation>Ja, bytt</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Forslag</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nei takk</translation>
    </message>
    <message>
        <source>Say yes or no to the trade first.</source>
        <translation>Svar ja eller nei på byttet først.</translation>
    </message>
    <message>
        <source>A double! Throw again</source>
        <translation>To like! Kast igjen</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Din tur, {name}</translation>
    </message>
    <message>
        <source>You are on {square}</source>
        <translation>Du står på {square}</translation>
    </message>
    <message>
        <source>You: {amount}</source>
        <translation>Du: {amount}</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Kast</translation>
    </message>
    <message>
        <source>Throw the dice to move. Nothing is bought or paid until you press the button for it.</source>
        <translation>Kast terningene for å flytte. Ingenting blir kjøpt eller betalt før du trykker på knappen.</translation>
    </message>
    <message>
        <source>You are {in_jail}</source>
        <translation>Du er {in_jail}</translation>
    </message>
    <message>
        <source>Throw a double to get out. This is try {count} of {all}. After the last miss you pay {fine}.</source>
        <translation>Kast to like for å komme ut. Dette er forsøk {count} av {all}. Går det ikke på det siste, betaler du {fine}.</translation>
    </message>
    <message>
        <source>What should {name} do?</source>
        <translation>Hva bør {name} gjøre?</translation>
    </message>
    <message>
        <source>{name} has {cash}.</source>
        <translation>{name} har {cash}.</translation>
    </message>
    <message>
        <source>{name} gives {goods}.</source>
        <translation>{name} gir {goods}.</translation>
    </message>
    <message>
        <source>{lot} is at auction. The bid is {amount}.</source>
        <translation>{lot} er på auksjon. Budet er {amount}.</translation>
    </message>
    <message>
        <source>{square} costs {price}.</source>
        <translation>{square} koster {price}.</translation>
    </message>
    <message>
        <source>It would complete a colour group.</source>
        <translation>Tomta gjør en fargegruppe hel.</translation>
    </message>
    <message>
        <source>This is the last round.</source>
        <translation>Dette er siste omgang.</translation>
    </message>
    <message>
        <source>Just ahead, the rent is up to {amount}.</source>
        <translation>Rett foran er leia opptil {amount}.</translation>
    </message>
    <message>
        <source>Buy, and build for {cost}</source>
        <translation>Kjøp, og bygg for {cost}</translation>
    </message>
    <message>
        <source>Buy it</source>
        <translation>Kjøp tomta</translation>
    </message>
    <message>
        <source>Build for {cost} by {square}</source>
        <translation>Bygg for {cost} ved {square}</translation>
    </message>
    <message>
        <source>Sell buildings by {square}</source>
        <translation>Selg bygninger ved {square}</translation>
    </message>
    <message>
        <source>Make the trade</source>
        <translation>Gjør byttet</translation>
    </message>
    <message>
        <source>Say yes</source>
        <translation>Si ja</translation>
    </message>
    <message>
        <source>Say no</source>
        <translation>Si nei</translation>
    </message>
    <message>
        <source>Do not bid</source>
        <translation>Ikke by</translation>
    </message>
    <message>
        <source>Use the card</source>
        <translation>Bruk kortet</translation>
    </message>
    <message>
        <source>Pay the fine</source>
        <translation>Betal boten</translation>
    </message>
    <message>
        <source>Just throw</source>
        <translation>Bare kast</translation>
    </message>
    <message>
        <source>Keep the money</source>
        <translation>Spar pengene</translation>
    </message>
    <message>
        <source>Do not trade</source>
        <translation>Ikke bytt</translation>
    </message>
    <message>
        <source>{amount} left</source>
        <translation>{amount} igjen</translation>
    </message>
    <message>
        <source>Mortgages: {count} · {left}</source>
        <translation>Pantsett {count} · {left}</translation>
    </message>
    <message>
        <source>{square} is for sale</source>
        <translation>{square} er ledig</translation>
    </message>
    <message>
        <source>You threw a double</source>
        <translation>Du fikk to like</translation>
    </message>
    <message>
        <source>Do more, or end your turn</source>
        <translation>Gjør mer, eller avslutt runden</translation>
    </message>
    <message>
        <source>Do more, or throw again</source>
        <translation>Gjør mer, eller kast på nytt</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Avslutt runden</translation>
    </message>
    <message>
        <source>On to the next throw</source>
        <translation>Videre til neste kast</translation>
    </message>
    <message>
        <source>{square} is for sale for {price}</source>
        <translation>{square} er til salgs for {price}</translation>
    </message>
    <message>
        <source>It completes your colour group!</source>
        <translation>Da får du hele fargegruppen!</translation>
    </message>
    <message>
        <source>Buy for {price}</source>
        <translation>Kjøp for {price}</translation>
    </message>
    <message>
        <source>Put it up for auction</source>
        <translation>Legg ut på auksjon</translation>
    </message>
    <message>
        <source>End without buying</source>
        <translation>Avslutt uten å kjøpe</translation>
    </message>
    <message>
        <source>Go on without buying</source>
        <translation>Gå videre uten å kjøpe</translation>
    </message>
    <message>
        <source>The fairy gave you {square}!</source>
        <translation>Feen ga deg {square}!</translation>
    </message>
    <message>
        <source>The fairy paid your rent!</source>
        <translation>Feen betalte leien din!</translation>
    </message>
    <message>
        <source>No double this time</source>
        <translation>Ikke to like denne gangen</translation>
    </message>
    <message>
        <source>You ended up {in_jail}</source>
        <translation>Du havnet {in_jail}</translation>
    </message>
    <message>
        <source>The whole colour group is yours!</source>
        <translation>Hele fargegruppen er din!</translation>
    </message>
    <message>
        <source>You own {square}</source>
        <translation>Du eier {square}</translation>
    </message>
    <message>
        <source>Mortgaged, so no rent</source>
        <translation>Pantsatt, så ingen leie</translation>
    </message>
    <message>
        <source>Highest bid: {amount}</source>
        <translation>Høyeste bud: {amount}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spiller</translation>
    </message>
    <message>
        <source>Computer · {level}</source>
        <translation>Datamaskin · {level}</translation>
    </message>
    <message>
        <source>{amount} to {name}</source>
        <translation>{amount} til {name}</translation>
    </message>
    <message>
        <source>Skip to my turn</source>
        <translation>Hopp til min tur</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Hopp til resultatet</translation>
    </message>
    <message>
        <source>{name} is thinking it over</source>
        <translation>{name} tenker seg om</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Ute</translation>
    </message>
    <message>
        <source>Cash {cash} · properties {properties} · buildings {buildings}</source>
        <translation>Penger {cash} · tomter {properties} · bygninger {buildings}</translation>
    </message>
    <message>
        <source>{square} (mortgaged)</source>
        <translation>{square} (pantsatt)</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Penger</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Tomter</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bygninger</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vant!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} deler seieren!</translation>
    </message>
    <message>
        <source>It takes at least two to play.</source>
        <translation>Dere må være minst to.</translation>
    </message>
    <message>
        <source>about {count} min</source>
        <translation>ca. {count} min</translation>
    </message>
    <message>
        <source>{edition} is for at most {most} players.</source>
        <translation>{edition} er for høyst {most} spillere.</translation>
    </message>
    <message>
        <source>Mortgaged</source>
        <translation>Pantsatt</translation>
    </message>
    <message>
        <source>The board, row {row}, part {part}. Cut by the marks.</source>
        <translation>Brettet, rad {row}, del {part}. Skjær etter merkene.</translation>
    </message>
    <message>
        <source>Pay {amount}</source>
        <translation>Betal {amount}</translation>
    </message>
    <message>
        <source>Rent {amount}</source>
        <translation>Leie {amount}</translation>
    </message>
    <message>
        <source>Everyone must agree first.</source>
        <translation>Alle må være enige først.</translation>
    </message>
    <message>
        <source>Mortgaged, interest {amount}</source>
        <translation>Pantsatt, rente {amount}</translation>
    </message>
    <message>
        <source>Not in the trade</source>
        <translation>Ikke med i byttet</translation>
    </message>
    <message>
        <source>Mortgage interest {amount}</source>
        <translation>Rente på pant: {amount}</translation>
    </message>
    <message>
        <source>{name} has only {cash}.</source>
        <translation>{name} har bare {cash}.</translation>
    </message>
    <message>
        <source>Redeem it all, and you can build.</source>
        <translation>Løs ut alt, så kan du bygge.</translation>
    </message>
    <message>
        <source>Double rent. Time to build!</source>
        <translation>Dobbel leie. Nå kan du bygge!</translation>
    </message>
    <message>
        <source>{name} has the whole colour group!</source>
        <translation>{name} har hele fargegruppen!</translation>
    </message>
    <message>
        <source>{name} has built {what}!</source>
        <translation>{name} har bygd {what}!</translation>
    </message>
    <message>
        <source>It cost {amount}</source>
        <translation>Det kostet {amount}</translation>
    </message>
    <message>
        <source>Sold to {name}!</source>
        <translation>Solgt til {name}!</translation>
    </message>
    <message>
        <source>Ouch! {name} pays rent</source>
        <translation>Au! {name} betaler leie</translation>
    </message>
    <message>
        <source>For {square}, to {name}</source>
        <translation>For {square}, til {name}</translation>
    </message>
    <message>
        <source>Everything goes to {heir}</source>
        <translation>Alt går til {heir}</translation>
    </message>
    <message>
        <source>The bill is forgiven!</source>
        <translation>Regningen er strøket!</translation>
    </message>
    <message>
        <source>{deck} for {name}</source>
        <translation>{deck} for {name}</translation>
    </message>
    <message>
        <source>A double gets you out. The fine is {fine}.</source>
        <translation>To like får deg ut. Boten er {fine}.</translation>
    </message>
    <message>
        <source>{square}, worth {amount}</source>
        <translation>{square}, verdt {amount}</translation>
    </message>
    <message>
        <source>She pays {amount} in rent to {name}</source>
        <translation>Hun betaler {amount} i leie til {name}</translation>
    </message>
    <message>
        <source>The fairy helps {name}!</source>
        <translation>Feen hjelper {name}!</translation>
    </message>
    <message>
        <source>{name} is richest, with {amount}</source>
        <translation>{name} er rikest, med {amount}</translation>
    </message>
    <message>
        <source>Hint for {name}</source>
        <translation>Tips til {name}</translation>
    </message>
    <message>
        <source>{name} begins</source>
        <translation>{name} begynner</translation>
    </message>
    <message>
        <source>{name} is {in_jail}</source>
        <translation>{name} er {in_jail}</translation>
    </message>
    <message>
        <source>{name} has the turn</source>
        <translation>{name} har turen</translation>
    </message>
    <message>
        <source>{name} is to throw</source>
        <translation>{name} skal kaste</translation>
    </message>
    <message>
        <source>Cash left</source>
        <translation>Penger igjen</translation>
    </message>
    <message>
        <source>Short by</source>
        <translation>Mangler</translation>
    </message>
    <message>
        <source>{name} can complete a colour group</source>
        <translation>{name} kan få en hel fargegruppe</translation>
    </message>
    <message>
        <source>{name} can buy {square}</source>
        <translation>{name} kan kjøpe {square}</translation>
    </message>
    <message>
        <source>{name} must pay rent</source>
        <translation>{name} må betale leie</translation>
    </message>
    <message>
        <source>{name} must pay</source>
        <translation>{name} må betale</translation>
    </message>
    <message>
        <source>to {name}</source>
        <translation>til {name}</translation>
    </message>
    <message>
        <source>can raise {amount}</source>
        <translation>kan skaffe {amount}</translation>
    </message>
    <message>
        <source>{count} still in</source>
        <translation>{count} er med</translation>
    </message>
    <message>
        <source>{name} is worth</source>
        <translation>Formuen til {name}</translation>
    </message>
    <message>
        <source>{name} plans to spend</source>
        <translation>{name} vil bruke</translation>
    </message>
    <message>
        <source>{name} plans to raise</source>
        <translation>{name} vil skaffe</translation>
    </message>
    <message>
        <source>{square}: rent from {before} to {after}</source>
        <translation>{square}: leien går fra {before} til {after}</translation>
    </message>
    <message>
        <source>and {count} more properties</source>
        <translation>og {count} tomter til</translation>
    </message>
    <message>
        <source>{name} gives</source>
        <translation>{name} gir</translation>
    </message>
    <message>
        <source>{name} is putting a trade together</source>
        <translation>{name} setter sammen et bytte</translation>
    </message>
    <message>
        <source>Will {name} say yes?</source>
        <translation>Sier {name} ja?</translation>
    </message>
    <message>
        <source>It settles the bill of {amount}</source>
        <translation>Det gjør opp regningen på {amount}</translation>
    </message>
    <message>
        <source>{goods} for {price}</source>
        <translation>{goods} for {price}</translation>
    </message>
    <message>
        <source>has {cash}</source>
        <translation>har {cash}</translation>
    </message>
    <message>
        <source>In all {amount}</source>
        <translation>Til sammen {amount}</translation>
    </message>
    <message>
        <source>{name} gets a whole colour group</source>
        <translation>{name} får hele fargegruppen</translation>
    </message>
    <message>
        <source>The amount cannot be less than nothing.</source>
        <translation>Beløpet kan ikke bli mindre enn null.</translation>
    </message>
    <message>
        <source>The trade settles the bill of {amount}</source>
        <translation>Byttet gjør opp regningen på {amount}</translation>
    </message>
    <message>
        <source>Short of cash? Take the suggestion, or choose yourself what to sell and mortgage.</source>
        <translation>For lite penger? Følg forslaget, eller velg selv hva du vil selge og pantsette.</translation>
    </message>
    <message>
        <source>If you do not buy it, everyone may bid for it, and so may you.</source>
        <translation>Kjøper du ikke, kan alle by på tomten, du også.</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Tur {number}</translation>
    </message>
    <message>
        <source>{square}: cost {spent}, rent {earned}</source>
        <translation>{square}: kostet {spent}, leie {earned}</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Vendepunkt</translation>
    </message>
    <message>
        <source>The start of this turn is saved as {path}</source>
        <translation>Starten av denne turen er lagret som {path}</translation>
    </message>
    <message>
        <source>Cost of getting {out_of_jail}</source>
        <translation>Bot for å komme {out_of_jail}</translation>
    </message>
    <message>
        <source>The card says</source>
        <translation>Kortet sier</translation>
    </message>
    <message>
        <source>{why}: throw of {total} × {rate}</source>
        <translation>{why}: kastet {total} × {rate}</translation>
    </message>
    <message>
        <source>{why}: {rate} × 2, says the card</source>
        <translation>{why}: {rate} × 2, sier kortet</translation>
    </message>
    <message>
        <source>Go forward to {nearest_utility}. Any rent is a new throw times {rate}.</source>
        <translation>Gå fram til {nearest_utility}. Må du betale leie, er den et nytt kast ganget med {rate}.</translation>
    </message>
    <message>
        <source>End your turn, and keep about {amount} for rent.</source>
        <translation>Avslutt runden, og spar omtrent {amount} til leie.</translation>
    </message>
    <message>
        <source>Buy it: properties earn rent and are good to trade with.</source>
        <translation>Kjøp: Tomter gir leie og er gode å bytte med.</translation>
    </message>
    <message>
        <source>Pass, and keep about {amount} for rent.</source>
        <translation>Si pass, og spar omtrent {amount} til leie.</translation>
    </message>
    <message>
        <source>{name} threw no double (try {count} of {all})</source>
        <translation>{name} kastet ikke to like (forsøk {count} av {all})</translation>
    </message>
    <message>
        <source>The fairy gave {square} to {name}</source>
        <translation>Feen ga {square} til {name}</translation>
    </message>
    <message>
        <source>This is the last round</source>
        <translation>Dette er siste omgang</translation>
    </message>
    <message>
        <source>{name} collected their salary</source>
        <translation>{name} fikk lønn</translation>
    </message>
    <message>
        <source>{name} sold a building on {square}</source>
        <translation>{name} solgte en bygning på {square}</translation>
    </message>
    <message>
        <source>{name} sold buildings on {square}</source>
        <translation>{name} solgte bygninger på {square}</translation>
    </message>
    <message>
        <source>When the time is up, you finish the round and the richest wins.</source>
        <translation>Når tiden er ute, spiller dere omgangen ferdig. Den rikeste vinner.</translation>
    </message>
    <message>
        <source>Two properties each to start with. The richest wins when two are out, or when only one is left.</source>
        <translation>Alle starter med to tomter. Den rikeste vinner når to er ute, eller når bare én er igjen.</translation>
    </message>
    <message>
        <source>You have already thrown. End your turn first.</source>
        <translation>Du har allerede kastet. Avslutt runden først.</translation>
    </message>
    <message>
        <source>Buy the property or put it up for auction first.</source>
        <translation>Kjøp tomten eller legg den ut på auksjon først.</translation>
    </message>
    <message>
        <source>You can only build on properties in a colour group.</source>
        <translation>Du kan bare bygge på tomter i en fargegruppe.</translation>
    </message>
    <message>
        <source>Redeem every property in the colour group before you build.</source>
        <translation>Løs ut alle tomtene i fargegruppen før du bygger.</translation>
    </message>
    <message>
        <source>Build evenly: another property in the group has fewer buildings.</source>
        <translation>Bygg jevnt: en annen tomt i gruppen har færre bygninger.</translation>
    </message>
    <message>
        <source>Sell evenly: another property in the group has more buildings.</source>
        <translation>Selg jevnt: en annen tomt i gruppen har flere bygninger.</translation>
    </message>
    <message>
        <source>This property is mortgaged already.</source>
        <translation>Denne tomten er allerede pantsatt.</translation>
    </message>
    <message>
        <source>This property is not mortgaged.</source>
        <translation>Denne tomten er ikke pantsatt.</translation>
    </message>
    <message>
        <source>Pick a property where you can put this building.</source>
        <translation>Velg en tomt der du kan sette denne bygningen.</translation>
    </message>
    <message>
        <source>Add at least one property. Money cannot be lent or given away.</source>
        <translation>Ta med minst én tomt. Penger kan ikke lånes ut eller gis bort.</translation>
    </message>
    <message>
        <source>This is the last round already.</source>
        <translation>Dette er allerede siste omgang.</translation>
    </message>
    <message>
        <source>Buy properties, build on them and collect rent. The richest player wins when the game ends.</source>
        <translation>Kjøp tomter, bygg på dem og krev inn leie. Den rikeste vinner når spillet er slutt.</translation>
    </message>
    <message>
        <source>Buy properties, build on them and collect rent. The last player left in the game wins.</source>
        <translation>Kjøp tomter, bygg på dem og krev inn leie. Den som er igjen til slutt, vinner.</translation>
    </message>
    <message>
        <source>The game is for 2–{most} players.</source>
        <translation>Spillet er for 2–{most} spillere.</translation>
    </message>
    <message>
        <source>Each player is dealt two properties at the start, and pays full price for them.</source>
        <translation>Hver spiller får utdelt to tomter ved start, og betaler prisen for dem.</translation>
    </message>
    <message>
        <source>Everyone may bid, at any moment, from {amount} and up to the cash they have. You may sell and mortgage meanwhile. A pass is final. When all the others have passed, the highest bidder pays and gets the property.</source>
        <translation>Alle kan by når de vil, fra {amount} og opp til det de har av penger. Du kan selge og pantsette underveis. Har du sagt pass, er du ute av auksjonen. Når alle andre har sagt pass, betaler den med høyest bud og får tomten.</translation>
    </message>
    <message>
        <source>Each time someone throws a double, she flies on to the next property or {start}.</source>
        <translation>Hver gang noen kaster to like, flyr hun videre til neste tomt eller {start}.</translation>
    </message>
    <message>
        <source>If you land where the fairy is, she pays any rent for you. If nobody owns the property, you get it free.</source>
        <translation>Lander du der feen står, betaler hun leien for deg. Er tomten ledig, får du den gratis.</translation>
    </message>
    <message>
        <source>This is a quick game: it ends when a second player goes out, or when only one is left.</source>
        <translation>Dette er et raskt spill: Det er slutt når to spillere er ute, eller når bare én er igjen.</translation>
    </message>
    <message>
        <source>If everyone agrees, you can finish the round, stop and count up.</source>
        <translation>Er alle enige, kan dere spille ferdig omgangen, stoppe og telle opp.</translation>
    </message>
    <message>
        <source>Your worth is your cash, your properties at their price (half if mortgaged) and your buildings at cost.</source>
        <translation>Formuen din er pengene, tomtene til full pris (halv hvis de er pantsatt) og det bygningene kostet.</translation>
    </message>
    <message>
        <source>3. End your turn, and pass the dice on.</source>
        <translation>3. Avslutt runden, og send terningene videre.</translation>
    </message>
    <message>
        <source>3. End your turn. Nothing moves on until you press the button.</source>
        <translation>3. Avslutt runden. Spillet går ikke videre før du trykker på knappen.</translation>
    </message>
    <message>
        <source>After a double you throw again, once you have ended your turn. Three doubles in a row put you {in_jail}.</source>
        <translation>Kaster du to like, får du kaste igjen når du har avsluttet runden. Tredje gang på rad havner du {in_jail}.</translation>
    </message>
    <message>
        <source>You can build when you own a whole colour group and none of it is mortgaged. The property’s card shows the cost.</source>
        <translation>Du kan bygge når du eier en hel fargegruppe og ingenting i den er pantsatt. Prisen står på kortet til tomten.</translation>
    </message>
    <message>
        <source>If you land on a property that nobody owns, you either buy it or put it up for auction.</source>
        <translation>Lander du på en ledig tomt, må du enten kjøpe den eller legge den ut på auksjon.</translation>
    </message>
    <message>
        <source>If you land on a property that nobody owns, you may buy it until you end your turn. If not, it stays unsold.</source>
        <translation>Lander du på en ledig tomt, kan du kjøpe den helt til du avslutter runden. Ellers blir den stående ledig.</translation>
    </message>
    <message>
        <source>On another player’s property you pay rent. Owning a whole colour group doubles the rent there, as long as the group has no buildings.</source>
        <translation>På de andres tomter betaler du leie. Den som eier en hel fargegruppe, får dobbel leie der så lenge hele gruppen står uten bygninger.</translation>
    </message>
    <message>
        <source>On another player’s property you pay rent. Owning a whole colour group doubles the rent on each of its properties that has no buildings.</source>
        <translation>På de andres tomter betaler du leie. Den som eier en hel fargegruppe, får dobbel leie for hver tomt i gruppen som står uten bygninger.</translation>
    </message>
    <message>
        <source>{Transports}: the rent is {rents}, depending on whether the owner has 1, 2, 3 or 4 of them.</source>
        <translation>{Transports}: Leien er {rents}, alt etter om eieren har 1, 2, 3 eller 4 av dem.</translation>
    </message>
    <message>
        <source>{Utilities}: the rent is the throw times {one}, or times {both} if the owner has both.</source>
        <translation>{Utilities}: Leien er terningkastet ganget med {one}, eller med {both} hvis eieren har begge.</translation>
    </message>
    <message>
        <source>Build and sell evenly across the group. No property may be more than {a_house} ahead of the others. After {count} {houses} comes {a_hotel}, at the same cost.</source>
        <translation>Bygg og selg jevnt i gruppen. Ingen tomt kan ligge mer enn {a_house} foran de andre. Etter {count} {houses} kommer {a_hotel}, til samme pris.</translation>
    </message>
    <message>
        <source>Mortgage a property, and the bank lends you half its price. Any buildings in its colour group must be sold first. A mortgaged property earns no rent.</source>
        <translation>Pantsetter du en tomt, får du låne halve prisen av banken. Bygningene i fargegruppen må selges først. En pantsatt tomt gir ingen leie.</translation>
    </message>
    <message>
        <source>To redeem the property you pay the loan back, plus a tenth in interest.</source>
        <translation>For å løse ut tomten betaler du tilbake lånet, pluss en tidel i rente.</translation>
    </message>
    <message>
        <source>Offer properties and money to another player, who says yes or no. Money alone cannot be lent or given away.</source>
        <translation>Legg fram et bytte av tomter og penger for en annen spiller, som svarer ja eller nei. Penger alene kan ikke lånes ut eller gis bort.</translation>
    </message>
    <message>
        <source>Properties in a colour group with buildings cannot be traded. A mortgage follows its property.</source>
        <translation>Tomter i en fargegruppe med bygninger kan ikke byttes. Pantet følger tomten.</translation>
    </message>
    <message>
        <source>An offer that has not been answered is cancelled when the turn ends.</source>
        <translation>Et bytte som ikke er besvart, faller bort når runden er over.</translation>
    </message>
    <message>
        <source>You end up {in_jail} if you land on “{square}”, draw a card that says so, or throw three doubles in a row.</source>
        <translation>Du havner {in_jail} hvis du lander på «{square}», trekker et kort som sier det, eller kaster like tre ganger på rad.</translation>
    </message>
    <message>
        <source>It costs nothing to land here. When you are sent here, you get no salary on the way.</source>
        <translation>Det koster ingenting å lande her. Blir du sendt hit, får du ingen lønn på veien.</translation>
    </message>
    <message>
        <source>To get out, throw a double, or use {a_release_card} before you throw. After three tries without a double you pay {fine} and move by the last throw.</source>
        <translation>Du kommer ut ved å kaste to like, eller ved å bruke {a_release_card} før du kaster. Etter tre forsøk uten to like betaler du {fine} og flytter etter det siste kastet.</translation>
    </message>
    <message>
        <source>If you land on {square}, you pay {amount}.</source>
        <translation>Lander du på {square}, betaler du {amount}.</translation>
    </message>
    <message>
        <source>Whatever you must pay comes as a bill, which waits until you pay it. If you are short, sell or mortgage.</source>
        <translation>Alt du må betale, kommer som en regning som venter til du trykker. Har du for lite, må du selge eller pantsette.</translation>
    </message>
    <message>
        <source>If you owe the bank, or give up without a bill, your properties are auctioned one by one.</source>
        <translation>Skylder du banken, eller gir opp uten regning, går tomtene dine til auksjon én for én.</translation>
    </message>
    <message>
        <source>If you owe the bank, or give up without a bill, your properties go back on sale.</source>
        <translation>Skylder du banken, eller gir opp uten regning, blir tomtene dine ledige igjen.</translation>
    </message>
    <message>
        <source>{square} is a free square. Nothing happens there.</source>
        <translation>{square} er en fri rute. Der skjer det ingenting.</translation>
    </message>
    <message>
        <source>If you have bought, built, sold, mortgaged, redeemed or ended your turn, you can undo it one step at a time, until the dice are thrown or someone else acts.</source>
        <translation>Har du kjøpt, bygd, solgt, pantsatt, løst ut eller avsluttet runden, kan du angre ett trinn om gangen, helt til terningene kastes eller noen andre gjør noe.</translation>
    </message>
    <message>
        <source>Free to visit. If you are sent here, pay the fine, throw a double or use {a_release_card}.</source>
        <translation>Gratis å være innom. Blir du sendt hit, må du betale boten, kaste to like eller bruke {a_release_card}.</translation>
    </message>
    <message>
        <source>Free to visit. If you are sent here, get out with a double, with {a_release_card} or by paying {fine} after the third try.</source>
        <translation>Gratis å være innom. Blir du sendt hit, kommer du ut med to like, med {a_release_card} eller ved å betale {fine} etter tredje forsøk.</translation>
    </message>
    <message>
        <source>Where the fairy stands, she pays your rent, and a property that is for sale is free.</source>
        <translation>Der feen står, betaler hun leien for deg, og en ledig tomt får du gratis.</translation>
    </message>
    <message>
        <source>Tap the dice to move. Buy properties and collect rent, and you may end up the richest.</source>
        <translation>Trykk på terningene for å flytte. Kjøp tomter og krev inn leie, så kan du bli rikest.</translation>
    </message>
    <message>
        <source>The fairy flies on when someone throws a double. Land where she is, for luck!</source>
        <translation>Feen flyr videre når noen får to like. Lander du der hun står, har du flaks!</translation>
    </message>
    <message>
        <source>Not your turn? Tap your own nameplate before the throw to build or trade.</source>
        <translation>Ikke din tur? Trykk på navneskiltet ditt før kastet for å bygge eller bytte.</translation>
    </message>
    <message>
        <source>Pay the bill with the yellow button. The game waits until you have paid.</source>
        <translation>Du betaler regningen med den gule knappen. Spillet venter til du har betalt.</translation>
    </message>
    <message>
        <source>If you buy it, others pay you rent when they land here. Try to collect a whole colour group.</source>
        <translation>Kjøper du, må de andre betale deg leie når de lander her. Prøv å samle en hel fargegruppe.</translation>
    </message>
    <message>
        <source>End your turn when you are done. Pressed the wrong thing? Undo takes it back.</source>
        <translation>Avslutt runden når du er ferdig. Trykket du feil? «Angre» tar det tilbake.</translation>
    </message>
    <message>
        <source>You own a whole colour group! Build there, and the rent rises steeply.</source>
        <translation>Du eier en hel fargegruppe! Bygg der, så stiger leien kraftig.</translation>
    </message>
    <message>
        <source>Someone has the last property in your colour group. Offer them a trade.</source>
        <translation>Noen har den siste tomten i fargegruppen din. Legg fram et bytte.</translation>
    </message>
    <message>
        <source>Tap a square to see what it costs, or a nameplate to see what that player owns.</source>
        <translation>Trykk på en rute for å se hva den koster, eller på et navneskilt for å se hva spilleren eier.</translation>
    </message>
    <message>
        <source>The light bulb marks a good move. Tap Hint to see why.</source>
        <translation>Lyspæren viser et godt trekk. Trykk på «Tips» for å se hvorfor.</translation>
    </message>
    <message>
        <source>Make that trade</source>
        <translation>Bytt slik</translation>
    </message>
    <message>
        <source>Another price</source>
        <translation>Annen pris</translation>
    </message>
    <message>
        <source>{name} has the whole group of {square}</source>
        <translation>{name} har hele gruppen med {square}</translation>
    </message>
    <message>
        <source>{names} traded, and both got a whole group</source>
        <translation>{names} byttet, og fikk hver sin hele gruppe</translation>
    </message>
    <message>
        <source>{name} got a whole group from {other}</source>
        <translation>{name} byttet til seg en hel gruppe fra {other}</translation>
    </message>
    <message>
        <source>{name} got {goods} from {other}</source>
        <translation>{name} byttet til seg {goods} fra {other}</translation>
    </message>
    <message>
        <source>{name} built {what} by {square}</source>
        <translation>{name} bygde {what} ved {square}</translation>
    </message>
    <message>
        <source>The rest of the group is for sale</source>
        <translation>Resten av gruppen er til salgs</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>The rest has {count} owners</source>
        <translation>Resten har {count} eiere</translation>
    </message>
    <message>
        <source>The rest: {names}</source>
        <translation>Resten: {names}</translation>
    </message>
    <message>
        <source>No properties yet</source>
        <translation>Ingen tomter ennå</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Nullstill</translation>
    </message>
    <message>
        <source>{name}, tap the dice.</source>
        <translation>{name}, trykk på terningene.</translation>
    </message>
    <message>
        <source>{name}, you are {in_jail}. Tap the dice, and try for two of a kind.</source>
        <translation>{name}, du er {in_jail}. Trykk på terningene, og prøv å få to like.</translation>
    </message>
    <message>
        <source>{name}, you are {in_jail}. Tap the yellow button to use your card.</source>
        <translation>{name}, du er {in_jail}. Trykk på den gule knappen for å bruke kortet ditt.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Videre</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kjøp</translation>
    </message>
    <message>
        <source>Too dear, {name}</source>
        <translation>For dyrt, {name}</translation>
    </message>
    <message>
        <source>You cannot afford {square}. Tap the dark button.</source>
        <translation>Du har ikke råd til {square}. Trykk på den mørke knappen.</translation>
    </message>
    <message>
        <source>Will you buy, {name}?</source>
        <translation>Vil du kjøpe, {name}?</translation>
    </message>
    <message>
        <source>{square} costs {price}. Tap the yellow button to buy it, or the dark one if not.</source>
        <translation>{square} koster {price}. Trykk på den gule knappen for å kjøpe, eller på den mørke for å la være.</translation>
    </message>
    <message>
        <source>The last one you need!</source>
        <translation>Den siste du mangler!</translation>
    </message>
    <message>
        <source>Tap the dark button to go on.</source>
        <translation>Trykk på den mørke knappen for å gå videre.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bygg</translation>
    </message>
    <message>
        <source>Redeem</source>
        <translation>Løs ut</translation>
    </message>
    <message>
        <source>Will you build, {name}?</source>
        <translation>Vil du bygge, {name}?</translation>
    </message>
    <message>
        <source>You can build for {cost}. Tap the yellow button, or the dark one if not.</source>
        <translation>Du kan bygge for {cost}. Trykk på den gule knappen, eller på den mørke for å la være.</translation>
    </message>
    <message>
        <source>Will you redeem, {name}?</source>
        <translation>Vil du løse ut, {name}?</translation>
    </message>
    <message>
        <source>You can redeem for {cost}. Tap the yellow button, or the dark one if not.</source>
        <translation>Du kan løse ut for {cost}. Trykk på den gule knappen, eller på den mørke for å la være.</translation>
    </message>
    <message>
        <source>{name}, you must pay {amount} to {other}. Tap the yellow button.</source>
        <translation>{name}, du må betale {amount} til {other}. Trykk på den gule knappen.</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Betal</translation>
    </message>
    <message>
        <source>Time to pay, {name}</source>
        <translation>Du må betale, {name}</translation>
    </message>
    <message>
        <source>Too few coins, {name}</source>
        <translation>For lite penger, {name}</translation>
    </message>
    <message>
        <source>Get cash</source>
        <translation>Skaff penger</translation>
    </message>
    <message>
        <source>You have too little money. Tap the yellow button, and the bank gives you more for these.</source>
        <translation>Du har for lite penger. Trykk på den gule knappen, så får du mer av banken for disse.</translation>
    </message>
    <message>
        <source>Ask nicely</source>
        <translation>Spør pent</translation>
    </message>
    <message>
        <source>Tap the heart to ask to be let off.</source>
        <translation>Trykk på hjertet for å spørre om å slippe.</translation>
    </message>
    <message>
        <source>Tap the flag, and everyone counts up.</source>
        <translation>Trykk på flagget, så teller alle opp.</translation>
    </message>
    <message>
        <source>Tap the flag to give up.</source>
        <translation>Trykk på flagget for å gi opp.</translation>
    </message>
    <message>
        <source>This is more than you can pay. Well played!</source>
        <translation>Dette er mer enn du kan betale. Godt spilt!</translation>
    </message>
    <message>
        <source>Tap the yellow button.</source>
        <translation>Trykk på den gule knappen.</translation>
    </message>
    <message>
        <source>Tap the arrow.</source>
        <translation>Trykk på pilen.</translation>
    </message>
    <message>
        <source>{sender} will give you {gets} for {gives}.</source>
        <translation>{sender} vil gi deg {gets} for {gives}.</translation>
    </message>
    <message>
        <source>That is a bad trade for you.</source>
        <translation>Det er et dårlig bytte for deg.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nei</translation>
    </message>
    <message>
        <source>Tap the green tick for yes, or the red cross for no.</source>
        <translation>Trykk på den grønne haken for ja, eller på det røde krysset for nei.</translation>
    </message>
    <message>
        <source>Let {name} off?</source>
        <translation>Skal {name} få slippe?</translation>
    </message>
    <message>
        <source>Swap with {name}?</source>
        <translation>Vil du bytte med {name}?</translation>
    </message>
    <message>
        <source>The whole group</source>
        <translation>Hele gruppen</translation>
    </message>
    <message>
        <source>Has {count} of {all}</source>
        <translation>Har {count} av {all}</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>Til salgs</translation>
    </message>
    <message>
        <source>redeem {amount}</source>
        <translation>løs ut: {amount}</translation>
    </message>
    <message>
        <source>To be mortgaged</source>
        <translation>Blir pantsatt</translation>
    </message>
    <message>
        <source>no rent</source>
        <translation>ingen leie</translation>
    </message>
    <message>
        <source>New rent</source>
        <translation>Ny leie</translation>
    </message>
    <message>
        <source>now {amount}</source>
        <translation>nå {amount}</translation>
    </message>
    <message>
        <source>mortgage +{amount}</source>
        <translation>pant gir +{amount}</translation>
    </message>
    <message>
        <source>Who gains most?</source>
        <translation>Hvem tjener mest?</translation>
    </message>
    <message>
        <source>Careful! Bad for {name}</source>
        <translation>Pass på! Dårlig for {name}</translation>
    </message>
    <message>
        <source>An even trade</source>
        <translation>Et jevnt bytte</translation>
    </message>
    <message>
        <source>Much better for {name}</source>
        <translation>Klart best for {name}</translation>
    </message>
    <message>
        <source>Better for {name}</source>
        <translation>Best for {name}</translation>
    </message>
    <message>
        <source>Gold mine</source>
        <translation>Gullgruven</translation>
    </message>
    <message>
        <source>Got {amount} in rent</source>
        <translation>Fikk {amount} i leie</translation>
    </message>
    <message>
        <source>Master builder</source>
        <translation>Byggmester</translation>
    </message>
    <message>
        <source>Built for {amount}</source>
        <translation>Bygde for {amount}</translation>
    </message>
    <message>
        <source>Deal maker</source>
        <translation>Forhandleren</translation>
    </message>
    <message>
        <source>Trades made: {count}</source>
        <translation>Antall bytter: {count}</translation>
    </message>
    <message>
        <source>Lucky one</source>
        <translation>Heldiggrisen</translation>
    </message>
    <message>
        <source>Doubles thrown: {count}</source>
        <translation>Kast med to like: {count}</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Samleren</translation>
    </message>
    <message>
        <source>Properties bought: {count}</source>
        <translation>Tomter kjøpt: {count}</translation>
    </message>
    <message>
        <source>Patient soul</source>
        <translation>Den tålmodige</translation>
    </message>
    <message>
        <source>Turns {in_jail}: {count}</source>
        <translation>Turer {in_jail}: {count}</translation>
    </message>
    <message>
        <source>Hard worker</source>
        <translation>Arbeidsjernet</translation>
    </message>
    <message>
        <source>Earned {amount} in salary</source>
        <translation>Tjente {amount} i lønn</translation>
    </message>
    <message>
        <source>Welcome guest</source>
        <translation>Stamgjesten</translation>
    </message>
    <message>
        <source>Paid {amount} in rent</source>
        <translation>Betalte {amount} i leie</translation>
    </message>
    <message>
        <source>Adventurer</source>
        <translation>Eventyreren</translation>
    </message>
    <message>
        <source>Cards drawn: {count}</source>
        <translation>Trakk {count} kort</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Godt selskap</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Takk for spillet!</translation>
    </message>
    <message>
        <source>{name} got {goods}</source>
        <translation>{name} fikk {goods}</translation>
    </message>
    <message>
        <source>{name} paid {other}</source>
        <translation>{name} betalte til {other}</translation>
    </message>
    <message>
        <source>Print at full size, on one side. Cut out the six parts of the board, and tape them together on the back.</source>
        <translation>Skriv ut i full størrelse, på én side av arket. Skjær ut de seks delene av brettet, og teip dem sammen på baksiden.</translation>
    </message>
    <message>
        <source>You need two dice. Shuffle each deck of cards, and let one of you look after the bank.</source>
        <translation>Dere trenger to terninger. Stokk hver kortstokk, og la en av dere passe banken.</translation>
    </message>
    <message>
        <source>Round amounts up to a whole {amount}.</source>
        <translation>Rund beløp opp til hele {amount}.</translation>
    </message>
    <message>
        <source>Before you play</source>
        <translation>Før dere spiller</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>sold buildings</source>
        <translation>solgte bygninger</translation>
    </message>
    <message>
        <source>mortgaged {what}</source>
        <translation>pantsatte {what}</translation>
    </message>
    <message>
        <source>redeemed {what}</source>
        <translation>løste ut {what}</translation>
    </message>
    <message>
        <source>built {what}</source>
        <translation>bygde {what}</translation>
    </message>
    <message>
        <source>+{amount} for each who starts before</source>
        <translation>+{amount} for hver som begynner før</translation>
    </message>
    <message>
        <source>+{amount} for starting later</source>
        <translation>+{amount} for å begynne senere</translation>
    </message>
    <message>
        <source>+{amount} as a helping hand</source>
        <translation>+{amount} i hjelpende hånd</translation>
    </message>
    <message>
        <source>pays for two dealt properties</source>
        <translation>betaler for to utdelte tomter</translation>
    </message>
    <message>
        <source>{cash} and 2 properties</source>
        <translation>{cash} og 2 tomter</translation>
    </message>
    <message>
        <source>{name} is next</source>
        <translation>{name} sin tur</translation>
    </message>
    <message>
        <source>Round {number} of {all}</source>
        <translation>Omgang {number} av {all}</translation>
    </message>
    <message>
        <source>{name}, will you bid {amount}? Tap the hand for yes, or the cross for no.</source>
        <translation>{name}, vil du by {amount}? Trykk på hånden for ja, eller på krysset for nei.</translation>
    </message>
    <message>
        <source>Cash, properties and buildings all count. The richest wins.</source>
        <translation>Penger, tomter og bygninger teller med. Den rikeste vinner.</translation>
    </message>
    <message>
        <source>Your dice were about as lucky as most.</source>
        <translation>Du hadde omtrent vanlig flaks med terningene.</translation>
    </message>
    <message>
        <source>Your dice were very lucky.</source>
        <translation>Du hadde stor flaks med terningene.</translation>
    </message>
    <message>
        <source>Your dice were lucky.</source>
        <translation>Du hadde flaks med terningene.</translation>
    </message>
    <message>
        <source>They left you about {amount} better off than average throws.</source>
        <translation>De ga deg omtrent {amount} mer enn vanlige kast.</translation>
    </message>
    <message>
        <source>Your dice were very unlucky.</source>
        <translation>Du hadde stor uflaks med terningene.</translation>
    </message>
    <message>
        <source>Your dice were unlucky.</source>
        <translation>Du hadde uflaks med terningene.</translation>
    </message>
    <message>
        <source>They cost you about {amount} more than average throws.</source>
        <translation>De kostet deg omtrent {amount} mer enn vanlige kast.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Godt gjort!</translation>
    </message>
    <message>
        <source>In a real game, the Hint button always has advice for you.</source>
        <translation>I et vanlig spill har «Tips» alltid et råd til deg.</translation>
    </message>
    <message>
        <source>That is how it is done. Tap Continue.</source>
        <translation>Slik gjør man det. Trykk «Fortsett».</translation>
    </message>
    <message>
        <source>That can wait. Follow the yellow card, or tap Skip.</source>
        <translation>Det kan vente. Følg det gule kortet, eller trykk «Hopp over».</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Buy, build and trade until you are the richest. You are ready for a real game.</source>
        <translation>Kjøp, bygg og bytt til du er rikest. Du er klar for et vanlig spill.</translation>
    </message>
    <message>
        <source>Now you know the game!</source>
        <translation>Nå kan du spillet!</translation>
    </message>
    <message>
        <source>Playing other choices out…</source>
        <translation>Prøver andre valg …</translation>
    </message>
    <message>
        <source>No decision stands out as a mistake. Other choices would have done about as well.</source>
        <translation>Ingen av valgene skiller seg ut som en feil. Andre valg hadde gått omtrent like bra.</translation>
    </message>
    <message>
        <source>Turn {number}: “{choice}”</source>
        <translation>Tur {number}: «{choice}»</translation>
    </message>
    <message>
        <source>That wins {played} games in 100. “{choice}” wins {better}.</source>
        <translation>Det vinner {played} av 100 spill. «{choice}» vinner {better}.</translation>
    </message>
    <message>
        <source>Play {letter}</source>
        <translation>Spill {letter}</translation>
    </message>
    <message>
        <source>Play on from {letter}</source>
        <translation>Spill videre fra {letter}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Count hands</source>
        <translation>Tell hender</translation>
    </message>
    <message>
        <source>Play them out</source>
        <translation>Spill dem ut</translation>
    </message>
    <message>
        <source>Playing the choices out…</source>
        <translation>Spiller ut valgene …</translation>
    </message>
    <message>
        <source>Well chosen!</source>
        <translation>Godt valgt!</translation>
    </message>
    <message>
        <source>{letters} are about even</source>
        <translation>{letters} er omtrent like bra</translation>
    </message>
    <message>
        <source>{letter} wins more often</source>
        <translation>{letter} vinner oftere</translation>
    </message>
    <message>
        <source>In the game you chose {letter}.</source>
        <translation>I spillet valgte du {letter}.</translation>
    </message>
    <message>
        <source>Wins in {count} games</source>
        <translation>Seirer på {count} spill</translation>
    </message>
    <message>
        <source>Rounds left: {count}</source>
        <translation>Omganger igjen: {count}</translation>
    </message>
    <message>
        <source>Pupils’ sheet</source>
        <translation>Elevark</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stillingen</translation>
    </message>
    <message>
        <source>Worth over time</source>
        <translation>Formue over tid</translation>
    </message>
    <message>
        <source>No buildings</source>
        <translation>Ingen bygninger</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Sum</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Kastet</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Forventet</translation>
    </message>
    <message>
        <source>Chance in per cent</source>
        <translation>Sannsynlighet i prosent</translation>
    </message>
    <message>
        <source>Throws: {count}. The marks show the odds.</source>
        <translation>{count} kast. Merkene viser hva man kan vente.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Rute</translation>
    </message>
    <message>
        <source>Ways of 36</source>
        <translation>Måter av 36</translation>
    </message>
    <message>
        <source>The next throw from {square}</source>
        <translation>Neste kast fra {square}</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Where throws end most often</source>
        <translation>Der kastene oftest ender</translation>
    </message>
    <message>
        <source>Colour group</source>
        <translation>Fargegruppe</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kostnad</translation>
    </message>
    <message>
        <source>Average rent</source>
        <translation>Snittleie</translation>
    </message>
    <message>
        <source>Visits needed</source>
        <translation>Besøk som trengs</translation>
    </message>
    <message>
        <source>{sum}, so {count} visits</source>
        <translation>{sum} gir {count} besøk</translation>
    </message>
    <message>
        <source>Visits that pay for a group with {buildings} on each</source>
        <translation>Besøk som betaler en gruppe med {buildings} på hver tomt</translation>
    </message>
    <message>
        <source>Visits that pay for a group with no buildings</source>
        <translation>Besøk som betaler en gruppe uten bygninger</translation>
    </message>
    <message>
        <source>Tap a property to give it to {name}, or to take it back.</source>
        <translation>Trykk på en tomt for å gi den til {name}, eller ta den tilbake.</translation>
    </message>
    <message>
        <source>Tap a property to build one more there.</source>
        <translation>Trykk på en tomt for å bygge ett til der.</translation>
    </message>
    <message>
        <source>Tap a property to mortgage or redeem it.</source>
        <translation>Trykk på en tomt for å pantsette eller løse ut.</translation>
    </message>
    <message>
        <source>Tap the square where {name} stands.</source>
        <translation>Trykk på ruten der {name} står.</translation>
    </message>
    <message>
        <source>{square} cannot be owned.</source>
        <translation>Ingen kan eie {square}.</translation>
    </message>
    <message>
        <source>Give {square} an owner first.</source>
        <translation>Gi {square} en eier først.</translation>
    </message>
    <message>
        <source>Nothing can be built on {square}.</source>
        <translation>Man kan ikke bygge på {square}.</translation>
    </message>
    <message>
        <source>A frozen picture</source>
        <translation>Et frosset bilde</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Spillet</translation>
    </message>
    <message>
        <source>There is nothing to choose between just now. Ask when someone can buy, build, bid or trade.</source>
        <translation>Det er ikke noe å velge mellom nå. Spør når noen kan kjøpe, bygge, by eller bytte.</translation>
    </message>
    <message>
        <source>The backs of the properties. Cut them out, and glue them on.</source>
        <translation>Baksidene til tomtene. Klipp dem ut, og lim dem på.</translation>
    </message>
    <message>
        <source>A walk round the board</source>
        <translation>En tur rundt brettet</translation>
    </message>
    <message>
        <source>Made by {names}</source>
        <translation>Laget av {names}</translation>
    </message>
</context>
</TS>
