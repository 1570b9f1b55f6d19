<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nn_NO" sourcelanguage="en">
<context>
    <name></name>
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
        <translation>{squares}, det som kjem først</translation>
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
        <translation>Spelet får ikkje lov til å lagre her.</translation>
    </message>
    <message>
        <source>The folder is gone.</source>
        <translation>Mappa er borte.</translation>
    </message>
    <message>
        <source>A file stands where a folder should be.</source>
        <translation>Det ligg ei fil der det skulle vore ei mappe.</translation>
    </message>
    <message>
        <source>The name is too long for this disk.</source>
        <translation>Namnet er for langt for denne disken.</translation>
    </message>
    <message>
        <source>The file is too large for this disk.</source>
        <translation>Fila er for stor for denne disken.</translation>
    </message>
    <message>
        <source>The disk does not answer.</source>
        <translation>Disken svarar ikkje.</translation>
    </message>
    <message>
        <source>The system says: {reason}</source>
        <translation>Systemet seier: {reason}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Hald fram</translation>
    </message>
    <message>
        <source>It cannot be read just now. The files are left as they are, so try again in a moment.</source>
        <translation>Det kan ikkje lesast akkurat no. Filene er urørte, så prøv igjen om litt.</translation>
    </message>
    <message>
        <source>It has been deleted or moved.</source>
        <translation>Det er sletta eller flytta.</translation>
    </message>
    <message>
        <source>It was saved by a newer version. Update the game to continue it. The files are left as they are.</source>
        <translation>Det er lagra av ein nyare versjon. Oppdater spelet for å halde fram. Filene ligg urørte.</translation>
    </message>
    <message>
        <source>The save is damaged, and so is the one before it. The files are left as they are.</source>
        <translation>Lagringa er skadd, og det er den førre òg. Filene ligg urørte.</translation>
    </message>
    <message>
        <source>dd/MM/yyyy HH:mm</source>
        <translation>dd.MM.yyyy &apos;kl.&apos; HH.mm</translation>
    </message>
    <message>
        <source>The game is kept for {count} min more.</source>
        <translation>Spelet ventar i {count} min til.</translation>
    </message>
    <message>
        <source>today</source>
        <translation>i dag</translation>
    </message>
    <message>
        <source>We open {day} at {time}.</source>
        <translation>Vi opnar {day} klokka {time}.</translation>
    </message>
    <message>
        <source>Someone has paused this game, and may come back to it. A new game takes its place.</source>
        <translation>Nokon har sett dette spelet på pause, og kan kome tilbake. Eit nytt spel tek plassen til dette.</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Starte eit nytt spel?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
    </message>
    <message>
        <source>If not, the game ends in {count} s.</source>
        <translation>Elles sluttar spelet om {count} s.</translation>
    </message>
    <message>
        <source>Are you still playing?</source>
        <translation>Spelar de framleis?</translation>
    </message>
    <message>
        <source>No, we are done</source>
        <translation>Nei, vi er ferdige</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Spel vidare</translation>
    </message>
    <message>
        <source>The game waits until you carry on.</source>
        <translation>Spelet ventar til de held fram.</translation>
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
        <translation>Innstillingane vart ikkje lagra. {cause}</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Kiosk</translation>
    </message>
    <message>
        <source>At least one must be on offer.</source>
        <translation>Minst eitt val må vere på.</translation>
    </message>
    <message>
        <source>Add a board from a file</source>
        <translation>Legg til eit brett frå ei fil</translation>
    </message>
    <message>
        <source>Length: {name}</source>
        <translation>Lengd: {name}</translation>
    </message>
    <message>
        <source>A timed game lasts</source>
        <translation>Eit spel på tid varer</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Visitors may type names</source>
        <translation>Gjester kan skrive namn</translation>
    </message>
    <message>
        <source>Large screen</source>
        <translation>Storskjerm</translation>
    </message>
    <message>
        <source>The venue’s name</source>
        <translation>Namnet på staden</translation>
    </message>
    <message>
        <source>A message on the invitation</source>
        <translation>Ei melding på invitasjonen</translation>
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
        <translation>Skjermen ligg flatt</translation>
    </message>
    <message>
        <source>The highest volume</source>
        <translation>Høgste lydstyrke</translation>
    </message>
    <message>
        <source>Music during a game</source>
        <translation>Musikk under spelet</translation>
    </message>
    <message>
        <source>Sound in the demonstration</source>
        <translation>Lyd i demonstrasjonen</translation>
    </message>
    <message>
        <source>Close outside opening hours</source>
        <translation>Steng utanom opningstida</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Stengt</translation>
    </message>
    <message>
        <source>{day}: opens at</source>
        <translation>{day}: opnar klokka</translation>
    </message>
    <message>
        <source>{day}: closes at</source>
        <translation>{day}: stengjer klokka</translation>
    </message>
    <message>
        <source>All weekdays as Monday</source>
        <translation>Alle kvardagar som måndag</translation>
    </message>
    <message>
        <source>The visitor has left after this long without a touch</source>
        <translation>Gjesten har gått etter så lenge utan eit trykk</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekund</translation>
    </message>
    <message>
        <source>That is as far as it goes.</source>
        <translation>Lenger går det ikkje.</translation>
    </message>
    <message>
        <source>Windows has no voice for this language. Add one in its settings, under Time &amp; language, Speech.</source>
        <translation>Windows har inga stemme for dette språket. Legg til ei i innstillingane, under Tid og språk, Tale.</translation>
    </message>
    <message>
        <source>There is no voice for this language. Install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Det finst inga stemme for dette språket. Installer pakkane speech-dispatcher og espeak-ng.</translation>
    </message>
    <message>
        <source>The settings could not be read</source>
        <translation>Kunne ikkje lese innstillingane</translation>
    </message>
    <message>
        <source>The game could not be saved, so the latest moves would be lost.</source>
        <translation>Spelet kunne ikkje lagrast, så dei siste trekka ville gått tapt.</translation>
    </message>
    <message>
        <source>The story of this game cannot be told.</source>
        <translation>Historia om dette spelet kan ikkje visast.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Fila kan ikkje lesast.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Det gjekk ikkje</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Oppgåver</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>Eit tomt brett</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dette spelet</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Ei oppgåve</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>Ny stilling</translation>
    </message>
    <message>
        <source>What should it start from?</source>
        <translation>Kva skal ho starte frå?</translation>
    </message>
    <message>
        <source>Add a position</source>
        <translation>Legg til ei stilling</translation>
    </message>
    <message>
        <source> (copy)</source>
        <translation> (kopi)</translation>
    </message>
    <message>
        <source>Send the file as you like. Others bring it in with “Positions” and “Add a file”.</source>
        <translation>Send fila slik du vil. Andre hentar henne inn med «Stillingar» og «Legg til ei fil».</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dette kan du ikkje angre.</translation>
    </message>
    <message>
        <source>Delete this position?</source>
        <translation>Slette denne stillinga?</translation>
    </message>
    <message>
        <source>The game itself is fine, and the log starts afresh. The old file is kept aside.</source>
        <translation>Sjølve spelet er i orden, og loggen byrjar på nytt. Den gamle fila er teken vare på.</translation>
    </message>
    <message>
        <source>The game itself is fine, but the log has gaps. The damaged file is kept aside.</source>
        <translation>Sjølve spelet er i orden, men loggen har hol. Den skadde fila er teken vare på.</translation>
    </message>
    <message>
        <source>The last game cannot be opened</source>
        <translation>Det siste spelet kan ikkje opnast</translation>
    </message>
    <message>
        <source>The saved games cannot be read just now. Try again in a moment.</source>
        <translation>Dei lagra spela kan ikkje lesast akkurat no. Prøv igjen om litt.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Greitt</translation>
    </message>
    <message>
        <source>The sound is off. Switch it on in the settings.</source>
        <translation>Lyden er av. Slå han på i innstillingane.</translation>
    </message>
    <message>
        <source>This game is open in another window</source>
        <translation>Spelet er ope i eit anna vindauge</translation>
    </message>
    <message>
        <source>Play on there, or close that window first.</source>
        <translation>Spel vidare der, eller lukk det vindauget først.</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Spelet kan ikkje opnast</translation>
    </message>
    <message>
        <source>The usual setting is used for what could not be read.</source>
        <translation>Den vanlege innstillinga blir brukt for det som ikkje kunne lesast.</translation>
    </message>
    <message>
        <source>There is a fault in the file.</source>
        <translation>Det er feil i fila.</translation>
    </message>
    <message>
        <source>The newest save was damaged</source>
        <translation>Den siste lagringa var skadd</translation>
    </message>
    <message>
        <source>The game continues from the save before it, at most one move back. The damaged file is kept aside.</source>
        <translation>Spelet held fram frå lagringa før, høgst eitt trekk tilbake. Den skadde fila er teken vare på.</translation>
    </message>
    <message>
        <source>Part of the log was damaged</source>
        <translation>Ein del av loggen var skadd</translation>
    </message>
    <message>
        <source>The log was too long to read</source>
        <translation>Loggen var for lang til å lesast</translation>
    </message>
    <message>
        <source>Every seat is taken. Tap a cross to free one.</source>
        <translation>Alle plassane er tekne. Trykk på eit kryss for å gjere ein ledig.</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Pengar</translation>
    </message>
    <message>
        <source>Throws first</source>
        <translation>Kastar først</translation>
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
        <translation>Nokre ord</translation>
    </message>
    <message>
        <source>Two players cannot both be called {name}.</source>
        <translation>To spelarar kan ikkje begge heite {name}.</translation>
    </message>
    <message>
        <source>If you leave now, the latest changes are lost.</source>
        <translation>Går du ut no, mistar du dei siste endringane.</translation>
    </message>
    <message>
        <source>The position is not saved</source>
        <translation>Stillinga er ikkje lagra</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Gå ut likevel</translation>
    </message>
    <message>
        <source>All on one side</source>
        <translation>Alle på same side</translation>
    </message>
    <message>
        <source>Around the table</source>
        <translation>Rundt bordet</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Husreglar</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Skriv eit namn først.</translation>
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
        <translation>Vanskeleg</translation>
    </message>
    <message>
        <source>“That would give you a whole group too cheaply.”</source>
        <translation>«Då får du ei heil gruppe for billeg.»</translation>
    </message>
    <message>
        <source>“I will not break up my group for that.”</source>
        <translation>«Eg deler ikkje opp gruppa mi for det.»</translation>
    </message>
    <message>
        <source>“I need my cash right now.”</source>
        <translation>«Eg treng pengane mine akkurat no.»</translation>
    </message>
    <message>
        <source>“The price is fair, but a whole group lasts and cash does not. I want more.”</source>
        <translation>«Prisen er grei, men ei heil gruppe varer, og det gjer ikkje pengar. Eg vil ha meir.»</translation>
    </message>
    <message>
        <source>“The offer is fair, but I trade only when I am sure to gain.”</source>
        <translation>«Tilbodet er greitt, men eg byter berre når eg er sikker på å tene på det.»</translation>
    </message>
    <message>
        <source>“That would be a bad trade for you.”</source>
        <translation>«Det ville vere eit dårleg byte for deg.»</translation>
    </message>
    <message>
        <source>“I would give more than I get.”</source>
        <translation>«Då gir eg meir enn eg får.»</translation>
    </message>
    <message>
        <source>The screen changed just now. Have a look, and tap again.</source>
        <translation>Skjermen endra seg akkurat no. Sjå etter, og trykk på nytt.</translation>
    </message>
    <message>
        <source>You were still tapping. Wait a moment, then tap once.</source>
        <translation>Du trykte fleire gonger på rad. Vent litt, og trykk så éin gong.</translation>
    </message>
    <message>
        <source>Tap briefly, without holding.</source>
        <translation>Trykk kort, utan å halde.</translation>
    </message>
    <message>
        <source>Your finger slid. Tap without moving it.</source>
        <translation>Fingeren glei. Trykk utan å flytte han.</translation>
    </message>
    <message>
        <source>One finger at a time, please.</source>
        <translation>Éin finger om gongen, takk.</translation>
    </message>
    <message>
        <source>That was a broad touch. Use one fingertip.</source>
        <translation>Det var eit breitt trykk. Bruk éin fingertupp.</translation>
    </message>
    <message>
        <source>This is the last round. Then the richest player wins.</source>
        <translation>Dette er siste omgang. Så vinn den rikaste.</translation>
    </message>
    <message>
        <source>The game ends as soon as no bill or auction is waiting.</source>
        <translation>Spelet sluttar så snart inga rekning og ingen auksjon ventar.</translation>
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
        <translation>Første gong …</translation>
    </message>
    <message>
        <source>Going twice …</source>
        <translation>Andre gong …</translation>
    </message>
    <message>
        <source>For the last time …</source>
        <translation>Tredje gong …</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>linje {line}</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>biletet er skadd</translation>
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
        <translation>banken manglar {count} {what} til det som står her</translation>
    </message>
    <message>
        <source>she stands only on a deed or on Start</source>
        <translation>ho står berre på ei tomt eller på Start</translation>
    </message>
    <message>
        <source>so many are out that the game would be over</source>
        <translation>så mange er ute at spelet ville vore slutt</translation>
    </message>
    <message>
        <source>player {player} is out</source>
        <translation>spelar {player} er ute</translation>
    </message>
    <message>
        <source>a jailed player stands on square {square}</source>
        <translation>ein spelar som sit fast, står på rute {square}</translation>
    </message>
    <message>
        <source>only a jailed player has attempts</source>
        <translation>berre ein spelar som sit fast, har forsøk</translation>
    </message>
    <message>
        <source>a player who is out has no cash or cards, and is not jailed</source>
        <translation>ein spelar som er ute, har verken pengar eller kort, og sit ikkje fast</translation>
    </message>
    <message>
        <source>{card} is not a card that can be kept</source>
        <translation>{card} er ikkje eit kort ein kan ta vare på</translation>
    </message>
    <message>
        <source>{card} is held more than once</source>
        <translation>{card} er delt ut meir enn éin gong</translation>
    </message>
    <message>
        <source>square {square} cannot be owned</source>
        <translation>ingen kan eige rute {square}</translation>
    </message>
    <message>
        <source>its owner, player {player}, is out</source>
        <translation>eigaren, spelar {player}, er ute</translation>
    </message>
    <message>
        <source>only streets have buildings</source>
        <translation>berre gater har bygningar</translation>
    </message>
    <message>
        <source>in a short game a hotel (5) follows {count} houses</source>
        <translation>i eit raskt spel kjem hotellet (5) etter {count} hus</translation>
    </message>
    <message>
        <source>buildings need one owner for the whole group</source>
        <translation>bygningar krev at heile fargegruppa har same eigar</translation>
    </message>
    <message>
        <source>buildings cannot stand in a group with a mortgage</source>
        <translation>det kan ikkje stå bygningar i ei fargegruppe med pant</translation>
    </message>
    <message>
        <source>the group&apos;s buildings are uneven</source>
        <translation>bygningane i fargegruppa er ujamt fordelte</translation>
    </message>
    <message>
        <source>this is not a board file</source>
        <translation>dette er ikkje ei brettfil</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>fila er tom</translation>
    </message>
    <message>
        <source>the file is damaged or cut short; ask for a new copy</source>
        <translation>fila er skadd eller ufullstendig; be om ein ny kopi</translation>
    </message>
    <message>
        <source>holds more than the limit of {most} files</source>
        <translation>inneheld meir enn grensa på {most} filer</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of {most:,} bytes</source>
        <translation>er over grensa på {most:,} byte når ho er pakka ut</translation>
    </message>
    <message>
        <source>{name} leads out of the board’s own folder</source>
        <translation>{name} fører ut av mappa til brettet</translation>
    </message>
    <message>
        <source>the file is locked with a password</source>
        <translation>fila er låst med passord</translation>
    </message>
    <message>
        <source>{name} is packed in an unusual way; use plain zip</source>
        <translation>{name} er pakka på ein uvanleg måte; bruk vanleg zip</translation>
    </message>
    <message>
        <source>{name} is in the file twice</source>
        <translation>{name} finst to gonger i fila</translation>
    </message>
    <message>
        <source>should hold one edition, not {count}</source>
        <translation>skal innehalde éi utgåve, ikkje {count}</translation>
    </message>
    <message>
        <source>two pictures have the same name</source>
        <translation>to bilete har same namn</translation>
    </message>
    <message>
        <source>{name} is missing from the file</source>
        <translation>{name} manglar i fila</translation>
    </message>
    <message>
        <source>{name} cannot be the name of a file</source>
        <translation>ei fil kan ikkje heite {name}</translation>
    </message>
    <message>
        <source>only the first {most} files in the folder are read</source>
        <translation>berre dei første {most} filene i mappa blir lesne</translation>
    </message>
    <message>
        <source>there is room for {most} boards; delete one first</source>
        <translation>det er plass til {most} brett; slett eitt først</translation>
    </message>
    <message>
        <source>a name of more than {most} letters may be small or cut on the board</source>
        <translation>eit namn på over {most} teikn kan bli lite eller avkorta på brettet</translation>
    </message>
    <message>
        <source>the name looks garbled; correct it, and save the file as UTF-8</source>
        <translation>namnet ser øydelagt ut; rett det, og lagre fila som UTF-8</translation>
    </message>
    <message>
        <source>a rent is lower than the one before it</source>
        <translation>ei leige er lågare enn den før</translation>
    </message>
    <message>
        <source>a text of more than {most} letters may not fit on its card</source>
        <translation>ein tekst på over {most} teikn får kanskje ikkje plass på kortet</translation>
    </message>
    <message>
        <source>a short game needs at least {needed}, the price of the two dearest deeds</source>
        <translation>eit raskt spel krev minst {needed}, prisen på dei to dyraste tomtene</translation>
    </message>
    <message>
        <source>there is no deck {deck} under decks</source>
        <translation>det finst ingen kortstokk {deck} under decks</translation>
    </message>
    <message>
        <source>there is no group {group} under groups</source>
        <translation>det finst inga gruppe {group} under groups</translation>
    </message>
    <message>
        <source>the group {group} already holds another kind of deed</source>
        <translation>gruppa {group} har alt ein annan type tomt</translation>
    </message>
    <message>
        <source>all squares of the kind {kind} must be in one group</source>
        <translation>alle ruter av typen {kind} må vere i same gruppe</translation>
    </message>
    <message>
        <source>should be {number}: the squares are listed in order</source>
        <translation>skal vere {number}: rutene står i rekkjefølgje</translation>
    </message>
    <message>
        <source>this corner must be {kind}</source>
        <translation>dette hjørnet må vere {kind}</translation>
    </message>
    <message>
        <source>{kind} belongs in its corner</source>
        <translation>{kind} høyrer til i hjørnet sitt</translation>
    </message>
    <message>
        <source>there must be {count} squares of the kind {kind}, not {found}</source>
        <translation>det må vere {count} ruter av typen {kind}, ikkje {found}</translation>
    </message>
    <message>
        <source>{id} is used twice</source>
        <translation>{id} er brukt to gonger</translation>
    </message>
    <message>
        <source>should begin with the name of a deck and a dot</source>
        <translation>skal byrje med namnet på ein kortstokk og eit punktum</translation>
    </message>
    <message>
        <source>{most} players need as many tokens</source>
        <translation>{most} spelarar treng like mange brikker</translation>
    </message>
    <message>
        <source>needs a card that is not kept, with an id such as {deck}.gain</source>
        <translation>treng eit kort som ein ikkje tek vare på, med ein id som {deck}.gain</translation>
    </message>
    <message>
        <source>each of its cards ({names}) can lead to another card, so one must end the move</source>
        <translation>kvart av korta ({names}) kan føre til eit nytt kort, så eitt må avslutte flyttinga</translation>
    </message>
    <message>
        <source>{name} is neither a built-in edition ({known}) nor a file</source>
        <translation>{name} er verken ei innebygd utgåve ({known}) eller ei fil</translation>
    </message>
    <message>
        <source>should be a text in quotes, or one for each language in {{ }}</source>
        <translation>skal vere ein tekst i hermeteikn, eller éin for kvart språk i {{ }}</translation>
    </message>
    <message>
        <source>holds only spaces</source>
        <translation>inneheld berre mellomrom</translation>
    </message>
    <message>
        <source>holds U+{code}, which is not a character that can be shown</source>
        <translation>inneheld U+{code}, som ikkje er eit teikn som kan visast</translation>
    </message>
    <message>
        <source>should name one of the game&apos;s pictures, or a .png, .jpg or .webp in the edition&apos;s folder</source>
        <translation>skal vere eit av bileta i spelet, eller ei fil i mappa til utgåva (.png, .jpg eller .webp)</translation>
    </message>
    <message>
        <source>should be a colour such as #1B4660, not {text}</source>
        <translation>skal vere ein farge som #1B4660, ikkje {text}</translation>
    </message>
    <message>
        <source>should hold {{amount}}</source>
        <translation>skal innehalde {{amount}}</translation>
    </message>
    <message>
        <source>is not among the game&apos;s pictures; save a picture of your own as PNG or JPEG</source>
        <translation>er ikkje blant bileta i spelet; lagre eigne bilete som PNG eller JPEG</translation>
    </message>
    <message>
        <source>is a link that leads out of the edition&apos;s folder</source>
        <translation>er ei lenkje som fører ut av mappa til utgåva</translation>
    </message>
    <message>
        <source>is not in the edition&apos;s folder</source>
        <translation>ligg ikkje i mappa til utgåva</translation>
    </message>
    <message>
        <source>is {what}</source>
        <translation>er {what}</translation>
    </message>
    <message>
        <source>cannot be read: {reason}</source>
        <translation>kan ikkje lesast: {reason}</translation>
    </message>
    <message>
        <source>is a photo in the format {kind}; save or export it as JPEG</source>
        <translation>er eit foto i formatet {kind}; lagre eller eksporter det som JPEG</translation>
    </message>
    <message>
        <source>does not hold a PNG, JPEG or WebP picture</source>
        <translation>inneheld ikkje eit bilete i PNG, JPEG eller WebP</translation>
    </message>
    <message>
        <source>has a side of {side} pixels; the limit is {most}</source>
        <translation>har ei side på {side} pikslar; grensa er {most}</translation>
    </message>
    <message>
        <source>has more than the limit of {most:,} pixels; save it as JPEG</source>
        <translation>har meir enn grensa på {most:,} pikslar; lagre det som JPEG</translation>
    </message>
    <message>
        <source>is cut short; copy or download it again</source>
        <translation>manglar slutten; kopier eller last ned fila på nytt</translation>
    </message>
    <message>
        <source>the name is missing</source>
        <translation>namnet manglar</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is longer than the {most} letters that a name may have</source>
        <translation>«{name}» er lengre enn dei {most} teikna eit namn kan ha</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; looks garbled; correct it, and save the file as UTF-8</source>
        <translation>«{name}» ser øydelagt ut; rett det, og lagre fila som UTF-8</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; has &quot;{mark}&quot; in it, which is no part of a name</source>
        <translation>«{name}» har «{mark}» i seg, og det høyrer ikkje til i eit namn</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a name</source>
        <translation>«{name}» er ikkje eit namn</translation>
    </message>
    <message>
        <source>cannot be read: No such file or directory</source>
        <translation>fila finst ikkje</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>øvste nivå</translation>
    </message>
    <message>
        <source>there are more faults than these {count}</source>
        <translation>det er fleire feil enn desse {count}</translation>
    </message>
    <message>
        <source>line {line}, column {column}</source>
        <translation>linje {line}, kolonne {column}</translation>
    </message>
    <message>
        <source>this number has far too many digits</source>
        <translation>dette talet har altfor mange siffer</translation>
    </message>
    <message>
        <source>nested too deeply; the limit is {most} levels</source>
        <translation>for mange nivå; grensa er {most}</translation>
    </message>
    <message>
        <source>the file holds more than the limit of {most:,} values</source>
        <translation>fila har meir enn grensa på {most:,} verdiar</translation>
    </message>
    <message>
        <source>the key &quot;{key}&quot; stands twice in one object, first on line {line}</source>
        <translation>nøkkelen «{key}» står to gonger i same objekt, først på linje {line}</translation>
    </message>
    <message>
        <source>a comma before a closing bracket is not allowed in JSON</source>
        <translation>JSON tillèt ikkje komma før ein avsluttande parentes</translation>
    </message>
    <message>
        <source>comments are not allowed in JSON</source>
        <translation>JSON tillèt ikkje kommentarar</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes, &quot;like this&quot;</source>
        <translation>JSON krev rette, doble hermeteikn, &quot;slik som her&quot;</translation>
    </message>
    <message>
        <source>the file ends too soon; a closing quote or bracket is missing</source>
        <translation>fila sluttar for tidleg; det manglar eit hermeteikn eller ein parentes</translation>
    </message>
    <message>
        <source>a closing quote is missing, or the text holds a line break or a tab</source>
        <translation>det manglar eit hermeteikn, eller teksten har eit linjeskift eller ein tabulator</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing before this</source>
        <translation>det manglar eit komma eller ein parentes før dette</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>ikkje gyldig JSON</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} lines</source>
        <translation>meir enn grensa på {most:,} linjer</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} cells</source>
        <translation>meir enn grensa på {most:,} celler</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} sheets</source>
        <translation>meir enn grensa på {most:,} ark</translation>
    </message>
    <message>
        <source>this is a binary workbook; save it as .xlsx or CSV</source>
        <translation>dette er ei binær arbeidsbok; lagre ho som .xlsx eller CSV</translation>
    </message>
    <message>
        <source>a cell lies far from the others, as far out as row {row:,} or column {column:,}; clear it, or copy the list to a new file</source>
        <translation>ei celle ligg langt frå dei andre, heilt ute ved rad {row:,} eller kolonne {column:,}; tøm ho, eller kopier lista til ei ny fil</translation>
    </message>
    <message>
        <source>this is a document, a zip file or a damaged spreadsheet; save the list as plain text or CSV</source>
        <translation>dette er eit dokument, eit arkiv eller eit skadd rekneark; lagre lista som rein tekst eller CSV</translation>
    </message>
    <message>
        <source>a JSON file</source>
        <translation>ei JSON-fil</translation>
    </message>
    <message>
        <source>an XML file or a web page</source>
        <translation>ei XML-fil eller ei nettside</translation>
    </message>
    <message>
        <source>each street takes several lines, such as &quot;{first}&quot; and &quot;{second}&quot;; write one street on each line</source>
        <translation>kvar gate tek fleire linjer, som «{first}» og «{second}»; skriv éi gate på kvar linje</translation>
    </message>
    <message>
        <source>a quote is left open</source>
        <translation>eit hermeteikn er ikkje avslutta</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} letters in a cell</source>
        <translation>meir enn grensa på {most:,} teikn i ei celle</translation>
    </message>
    <message>
        <source>more than the limit of {most:,} columns</source>
        <translation>meir enn grensa på {most:,} kolonnar</translation>
    </message>
    <message>
        <source>the list is empty</source>
        <translation>lista er tom</translation>
    </message>
    <message>
        <source>a spreadsheet, a document or a zip file</source>
        <translation>eit rekneark, eit dokument eller eit arkiv</translation>
    </message>
    <message>
        <source>a spreadsheet or a document</source>
        <translation>eit rekneark eller eit dokument</translation>
    </message>
    <message>
        <source>a document with formatting</source>
        <translation>eit dokument med formatering</translation>
    </message>
    <message>
        <source>a PDF file</source>
        <translation>ei PDF-fil</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>eit bilete</translation>
    </message>
    <message>
        <source>larger than the limit of {most:,} bytes</source>
        <translation>større enn grensa på {most:,} byte</translation>
    </message>
    <message>
        <source>this is {kind}; save it as plain text, or a table as CSV</source>
        <translation>dette er {kind}; lagre det som rein tekst, eller ein tabell som CSV</translation>
    </message>
    <message>
        <source>not text in UTF-8, Windows-1252 or UTF-16 with its mark; save it as UTF-8</source>
        <translation>ikkje tekst i UTF-8, Windows-1252 eller merkt UTF-16; lagre fila som UTF-8</translation>
    </message>
    <message>
        <source>made for a newer version of the game: this one reads format {known}, not {found}</source>
        <translation>laga for ein nyare versjon av spelet: denne les format {known}, ikkje {found}</translation>
    </message>
    <message>
        <source>(found {value})</source>
        <translation>(der står {value})</translation>
    </message>
    <message>
        <source>this key is missing</source>
        <translation>denne nøkkelen manglar</translation>
    </message>
    <message>
        <source>{name} is not one of {known}</source>
        <translation>{name} er ikkje blant {known}</translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation>ukjend nøkkel</translation>
    </message>
    <message>
        <source>should be an object, in {{ }}</source>
        <translation>skal vere eit objekt, i {{ }}</translation>
    </message>
    <message>
        <source>should be a list, in [ ]</source>
        <translation>skal vere ei liste, i [ ]</translation>
    </message>
    <message>
        <source>should be a valid integer</source>
        <translation>skal vere eit heilt tal</translation>
    </message>
    <message>
        <source>should be true or false</source>
        <translation>skal vere true eller false</translation>
    </message>
    <message>
        <source>should be a text in quotes</source>
        <translation>skal vere ein tekst i hermeteikn</translation>
    </message>
    <message>
        <source>should be one of {known}</source>
        <translation>skal vere ein av {known}</translation>
    </message>
    <message>
        <source>should be greater than or equal to {limit}</source>
        <translation>skal vere minst {limit}</translation>
    </message>
    <message>
        <source>should be less than or equal to {limit}</source>
        <translation>skal vere høgst {limit}</translation>
    </message>
    <message>
        <source>should be less than {limit}</source>
        <translation>skal vere mindre enn {limit}</translation>
    </message>
    <message>
        <source>should not be empty</source>
        <translation>kan ikkje vere tom</translation>
    </message>
    <message>
        <source>should have at most {limit} characters</source>
        <translation>skal ha høgst {limit} teikn</translation>
    </message>
    <message>
        <source>should have at least {limit} items, not {count}</source>
        <translation>skal ha minst {limit} element, ikkje {count}</translation>
    </message>
    <message>
        <source>should have at most {limit} items</source>
        <translation>skal ha høgst {limit} element</translation>
    </message>
    <message>
        <source>should have only letters, digits, dots, - and _</source>
        <translation>skal berre ha bokstavar, siffer, punktum, - og _</translation>
    </message>
    <message>
        <source>cannot be used here</source>
        <translation>kan ikkje brukast her</translation>
    </message>
    <message>
        <source>it has more than the {letters} letters that there is room for</source>
        <translation>det er meir enn dei {letters} teikna det er plass til</translation>
    </message>
    <message>
        <source>this edition is for 2 to {most}, not {count}</source>
        <translation>denne utgåva er for 2 til {most}, ikkje {count}</translation>
    </message>
    <message>
        <source>there is no such square</source>
        <translation>ruta finst ikkje</translation>
    </message>
    <message>
        <source>there is no such choice</source>
        <translation>det finst ikkje noko slikt val</translation>
    </message>
    <message>
        <source>there is no player {player}; they are numbered 0 to {last}</source>
        <translation>det finst ingen spelar {player}; dei har nummer frå 0 til {last}</translation>
    </message>
    <message>
        <source>there is no card {card}</source>
        <translation>det finst ikkje noko kort {card}</translation>
    </message>
    <message>
        <source>{card} is listed twice</source>
        <translation>{card} står to gonger</translation>
    </message>
    <message>
        <source>{card} is held by a player, so it is not in its deck</source>
        <translation>ein spelar har {card}, så det ligg ikkje i kortstokken</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Nedlastingar</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilete</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Skrivebord</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Heim</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>Denne mappa kan ikkje opnast.</translation>
    </message>
    <message>
        <source>Files of other kinds, such as {name}, cannot be used here.</source>
        <translation>Andre slag filer, som {name}, kan ikkje brukast her.</translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>Denne mappa er tom.</translation>
    </message>
    <message>
        <source>Only the first {count} are shown.</source>
        <translation>Berre dei første {count} er viste.</translation>
    </message>
    <message>
        <source>Type a number from {least} to {most}.</source>
        <translation>Skriv eit tal frå {least} til {most}.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Vent litt …</translation>
    </message>
    <message>
        <source>The board was not changed</source>
        <translation>Brettet vart ikkje endra</translation>
    </message>
    <message>
        <source>Type something first.</source>
        <translation>Skriv noko først.</translation>
    </message>
    <message>
        <source>No place on this board has a story yet.</source>
        <translation>Ingen stad på dette brettet har ei historie enno.</translation>
    </message>
    <message>
        <source>Places: {count}</source>
        <translation>{count} stader</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} av {count}</translation>
    </message>
    <message>
        <source>{square} has no story yet.</source>
        <translation>{square} har inga historie enno.</translation>
    </message>
    <message>
        <source>What the card does</source>
        <translation>Det kortet gjer</translation>
    </message>
    <message>
        <source>Write your own story here.</source>
        <translation>Skriv di eiga historie her.</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Historia</translation>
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
        <translation>Til kva rute?</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Beløp</translation>
    </message>
    <message>
        <source>How many squares?</source>
        <translation>Kor mange ruter?</translation>
    </message>
    <message>
        <source>The list cannot be read</source>
        <translation>Lista kan ikkje lesast</translation>
    </message>
    <message>
        <source>Search to see the rest.</source>
        <translation>Søk for å sjå resten.</translation>
    </message>
    <message>
        <source>Choose the streets</source>
        <translation>Vel gatene</translation>
    </message>
    <message>
        <source>Use {count} of {room}</source>
        <translation>Bruk {count} av {room}</translation>
    </message>
    <message>
        <source>in place of those on the board</source>
        <translation>i staden for dei på brettet</translation>
    </message>
    <message>
        <source>Tick at least one street.</source>
        <translation>Kryss av minst éi gate.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Kolonne {number}</translation>
    </message>
    <message>
        <source>Which sheet has the streets? Tap it.</source>
        <translation>Kva for ark har gatene? Trykk på det.</translation>
    </message>
    <message>
        <source>Are these streets? Then tick them.</source>
        <translation>Er dette gater? Då kan du krysse dei av.</translation>
    </message>
    <message>
        <source>Which column has the streets? Tap it.</source>
        <translation>Kva for kolonne har gatene? Trykk på ho.</translation>
    </message>
    <message>
        <source>Which column has the prices? Tap it, or tick the streets to keep the list’s order.</source>
        <translation>Kva for kolonne har prisane? Trykk på ho, eller kryss av gatene for å halde på rekkjefølgja i lista.</translation>
    </message>
    <message>
        <source>The list has {count} names, and the board has room for {room}. Tick those that you want.</source>
        <translation>Lista har {count} namn, og brettet har plass til {room}. Kryss av dei du vil ha.</translation>
    </message>
    <message>
        <source>The streets go on the board in the list’s order, cheapest first.</source>
        <translation>Gatene kjem på brettet i same rekkjefølgje som i lista, den billegaste først.</translation>
    </message>
    <message>
        <source>The streets go on the board in order of price.</source>
        <translation>Gatene kjem på brettet etter pris.</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Fjern alle kryss</translation>
    </message>
    <message>
        <source>Tick the first {count}</source>
        <translation>Vel dei {count} første</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Vel alle</translation>
    </message>
    <message>
        <source>{name} is ticked already.</source>
        <translation>{name} er alt kryssa av.</translation>
    </message>
    <message>
        <source>The board has room for {count}. Take one away first.</source>
        <translation>Brettet har plass til {count}. Ta bort ei først.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>Vel eit bilete</translation>
    </message>
    <message>
        <source>The board has no photo.</source>
        <translation>Brettet har ikkje noko eige bilete.</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>Biletet kan ikkje brukast</translation>
    </message>
    <message>
        <source>The board’s language, used in print</source>
        <translation>Språket brettet blir skrive ut på</translation>
    </message>
    <message>
        <source>The name of the place</source>
        <translation>Namnet på staden</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Laga av</translation>
    </message>
    <message>
        <source>The line under the name</source>
        <translation>Linja under namnet</translation>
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
        <translation>Send fila slik du vil. Andre hentar henne inn med «Meir» og «Opne brett».</translation>
    </message>
    <message>
        <source>No program here opens a PDF.</source>
        <translation>Ingen program her opnar PDF.</translation>
    </message>
    <message>
        <source>The file is saved</source>
        <translation>Fila er lagra</translation>
    </message>
    <message>
        <source>Print it on A4, at full size and on one side.</source>
        <translation>Skriv ut på A4, i full storleik og på éi side av arket.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Opne</translation>
    </message>
    <message>
        <source>You already have a board called {name}. If you replace it, you can bring it back in the workshop.</source>
        <translation>Du har alt eit brett som heiter {name}. Byter du det ut, kan du hente det tilbake i verkstaden.</translation>
    </message>
    <message>
        <source>Bring back a board</source>
        <translation>Hent tilbake eit brett</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Dag</translation>
    </message>
    <message>
        <source>Games begun</source>
        <translation>Starta spel</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fullførte</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutt</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personar</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Dei siste 30 dagane</translation>
    </message>
    <message>
        <source>All days</source>
        <translation>Alle dagar</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Fila vart ikkje lagra</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Lagre som CSV</translation>
    </message>
    <message>
        <source>Where should it be saved?</source>
        <translation>Kvar vil du lagre?</translation>
    </message>
    <message>
        <source>End this game?</source>
        <translation>Avslutte dette spelet?</translation>
    </message>
    <message>
        <source>It is deleted, and the invitation comes back.</source>
        <translation>Det blir sletta, og invitasjonen kjem tilbake.</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Avslutt spelet</translation>
    </message>
    <message>
        <source>It opens again at the next log-in.</source>
        <translation>Han opnar att ved neste innlogging.</translation>
    </message>
    <message>
        <source>It stays closed until you start it.</source>
        <translation>Han er lukka til du startar han.</translation>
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
        <translation>Byt PIN-kode</translation>
    </message>
    <message>
        <source>Nobody is playing.</source>
        <translation>Ingen spelar no.</translation>
    </message>
    <message>
        <source>End this game</source>
        <translation>Avslutt dette spelet</translation>
    </message>
    <message>
        <source>The board was not added</source>
        <translation>Brettet vart ikkje lagt til</translation>
    </message>
    <message>
        <source>You have this board already.</source>
        <translation>Du har alt dette brettet.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Behald begge</translation>
    </message>
    <message>
        <source>Replace mine</source>
        <translation>Erstatt mitt</translation>
    </message>
    <message>
        <source>Do you want to add this board?</source>
        <translation>Vil du leggje til dette brettet?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
    <message>
        <source>{file} cannot be opened</source>
        <translation>{file} kan ikkje opnast</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Åleine</translation>
    </message>
    <message>
        <source>We are {count}</source>
        <translation>Vi er {count}</translation>
    </message>
    <message>
        <source>You are {name}, and play against the computer.</source>
        <translation>Du er {name}, og spelar mot datamaskina.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Kva heiter du?</translation>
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
        <translation>Ikonet til fargegruppa</translation>
    </message>
    <message>
        <source>The rents follow the price, until you set one yourself.</source>
        <translation>Leiga følgjer prisen til du endrar henne sjølv.</translation>
    </message>
    <message>
        <source>Usual rents</source>
        <translation>Vanleg leige</translation>
    </message>
    <message>
        <source>Copy a list of streets first, with one on each line.</source>
        <translation>Kopier ei liste med gater først, med éi på kvar linje.</translation>
    </message>
    <message>
        <source>Open a list of streets</source>
        <translation>Opne ei liste med gater</translation>
    </message>
    <message>
        <source>All the streets have names.</source>
        <translation>Alle gatene har namn.</translation>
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
        <translation>Opne fil</translation>
    </message>
    <message>
        <source>{name} is on the board already.</source>
        <translation>{name} er alt på brettet.</translation>
    </message>
    <message>
        <source>Street {number} of {count}</source>
        <translation>Gate {number} av {count}</translation>
    </message>
    <message>
        <source>A game for {count} lasts about {minutes} min.</source>
        <translation>Eit spel for {count} varer om lag {minutes} min.</translation>
    </message>
    <message>
        <source>The computers are trying the board…</source>
        <translation>Datamaskinene prøver brettet …</translation>
    </message>
    <message>
        <source>{square} costs more than a player starts with.</source>
        <translation>{square} kostar meir enn ein spelar startar med.</translation>
    </message>
    <message>
        <source>The rent on {square} is as high as the price.</source>
        <translation>Leiga på {square} er like høg som prisen.</translation>
    </message>
    <message>
        <source>{square} takes so much rent that it decides the game.</source>
        <translation>{square} gir så mykje leige at det avgjer spelet.</translation>
    </message>
    <message>
        <source>{count} of {all} trial games never ended. Raise the rents.</source>
        <translation>{count} av {all} spel tok aldri slutt. Set opp leiga.</translation>
    </message>
    <message>
        <source>Games end after a few rounds. Lower the rents or the bills.</source>
        <translation>Spelet er slutt etter få omgangar. Set ned leiga eller rekningane.</translation>
    </message>
    <message>
        <source>My town</source>
        <translation>Staden min</translation>
    </message>
    <message>
        <source>The board cannot be opened</source>
        <translation>Brettet kan ikkje opnast</translation>
    </message>
    <message>
        <source>{count} of {all} streets have names</source>
        <translation>{count} av {all} gater har namn</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Det er ingenting å angre.</translation>
    </message>
    <message>
        <source>You have not changed anything yet.</source>
        <translation>Du har ikkje endra noko enno.</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Lag ein kopi</translation>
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
        <translation>Brettet vart ikkje kopiert</translation>
    </message>
    <message>
        <source>The board was not deleted</source>
        <translation>Brettet vart ikkje sletta</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>Slette {name}?</translation>
    </message>
    <message>
        <source>Games that have been started on it can still be played, and you can bring it back in the workshop.</source>
        <translation>Spel som er starta på brettet, kan de framleis spele, og du kan hente det tilbake i verkstaden.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Opne brett</translation>
    </message>
    <message>
        <source>Drag a street to the place of another street.</source>
        <translation>Dra ei gate til plassen til ei anna gate.</translation>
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
        <translation>Han står</translation>
    </message>
    <message>
        <source>It lies flat</source>
        <translation>Han ligg</translation>
    </message>
    <message>
        <source>On a screen that lies flat, players sit all round, and the game turns to face them.</source>
        <translation>Når skjermen ligg flatt, sit spelarane rundt han, og spelet snur seg mot dei.</translation>
    </message>
    <message>
        <source>Does the screen stand or lie?</source>
        <translation>Står eller ligg skjermen?</translation>
    </message>
    <message>
        <source>Should the kiosk open by itself each time this user logs in, such as after a power cut?</source>
        <translation>Skal kiosken opne seg sjølv kvar gong denne brukaren loggar inn, til dømes etter eit straumbrot?</translation>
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
        <translation>Kiosken opnar med innstillingane sine. Du treng PIN-koden eller reservekoden for å kome ut att.</translation>
    </message>
    <message>
        <source>Back to the kiosk</source>
        <translation>Tilbake til kiosken</translation>
    </message>
    <message>
        <source>Open the kiosk</source>
        <translation>Opne kiosken</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Ny PIN-kode</translation>
    </message>
    <message>
        <source>A kiosk is this game on a screen that stands by itself, in a library, a museum or a waiting room.</source>
        <translation>Ein kiosk er dette spelet på ein skjerm som står for seg sjølv, i eit bibliotek, eit museum eller eit venterom.</translation>
    </message>
    <message>
        <source>Visitors can play, but cannot close the game or change anything. It tidies up after each of them.</source>
        <translation>Gjestene kan spele, men kan ikkje lukke spelet eller endre noko. Kiosken ryddar opp etter kvar av dei.</translation>
    </message>
    <message>
        <source>You choose a PIN and answer two questions. Your own saved games are kept apart.</source>
        <translation>Du vel ein PIN-kode og svarer på to spørsmål. Dine eigne lagra spel blir haldne for seg.</translation>
    </message>
    <message>
        <source>What is a kiosk?</source>
        <translation>Kva er ein kiosk?</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>Set opp kiosken</translation>
    </message>
    <message>
        <source>Use 4 to 10 digits.</source>
        <translation>Bruk 4 til 10 siffer.</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Ein gong til</translation>
    </message>
    <message>
        <source>That is not the same.</source>
        <translation>Det er ikkje den same.</translation>
    </message>
    <message>
        <source>Write this code down, and keep it safe. It is shown only now, and gets you in if the PIN is lost.</source>
        <translation>Skriv ned denne koden, og ta godt vare på han. Han blir vist berre no, og slepper deg inn om PIN-koden er gløymd.</translation>
    </message>
    <message>
        <source>For the operator’s pages, hold a finger in the top left corner for three seconds, and tap the lock.</source>
        <translation>Du kjem til innstillingane for kiosken ved å halde ein finger øvst til venstre i tre sekund og så trykkje på låsen.</translation>
    </message>
    <message>
        <source>It replaces any code that you have from before.</source>
        <translation>Koden du har frå før, sluttar å verke.</translation>
    </message>
    <message>
        <source>Recovery code: {code}</source>
        <translation>Reservekode: {code}</translation>
    </message>
    <message>
        <source>Written down</source>
        <translation>Eg har skrive han ned</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Vel ein PIN-kode</translation>
    </message>
    <message>
        <source>the game’s fonts lack these letters, so they may show as boxes: {letters}</source>
        <translation>skriftene i spelet manglar desse teikna, så dei kan bli viste som firkantar: {letters}</translation>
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
        <translation>Lagra spel ligg trygt til neste gong.</translation>
    </message>
    <message>
        <source>Close the game?</source>
        <translation>Lukke spelet?</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Lukk spelet</translation>
    </message>
    <message>
        <source>This game then ends.</source>
        <translation>Då er dette spelet slutt.</translation>
    </message>
    <message>
        <source>The game could not be saved, so the latest moves will be lost.</source>
        <translation>Spelet kunne ikkje lagrast, så dei siste trekka går tapt.</translation>
    </message>
    <message>
        <source>The game is saved. You can continue it from the home screen.</source>
        <translation>Spelet er lagra. De kan halde fram frå framsida.</translation>
    </message>
    <message>
        <source>The clock is stopped at {time} until you carry on.</source>
        <translation>Klokka står på {time} til de spelar vidare.</translation>
    </message>
    <message>
        <source>Take a longer break</source>
        <translation>Ta ein lengre pause</translation>
    </message>
    <message>
        <source>Tips and advice</source>
        <translation>Tips og råd</translation>
    </message>
    <message>
        <source>Tips, advice and a third more money</source>
        <translation>Tips, råd og ein tredel meir pengar</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Inga hjelp</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Hjelpande hand</translation>
    </message>
    <message>
        <source>This is how loud I speak.</source>
        <translation>Så høgt snakkar eg.</translation>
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
        <translation>Håpar du blir nøgd!</translation>
    </message>
    <message>
        <source>Lulle the Puffin</source>
        <translation>Lunden Lulle</translation>
    </message>
    <message>
        <source>Kind, and quite new</source>
        <translation>Snill og heilt fersk</translation>
    </message>
    <message>
        <source>May I play too?</source>
        <translation>Får eg vere med?</translation>
    </message>
    <message>
        <source>Now I must save up for houses.</source>
        <translation>No må eg spare til hus.</translation>
    </message>
    <message>
        <source>That goes straight in the piggy bank.</source>
        <translation>Det går rett i sparegrisen.</translation>
    </message>
    <message>
        <source>Good thing I had saved up.</source>
        <translation>Godt at eg hadde spart.</translation>
    </message>
    <message>
        <source>I have counted twice. It adds up.</source>
        <translation>Eg har talt to gonger. Det stemmer.</translation>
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
        <translation>Det hastar ikkje.</translation>
    </message>
    <message>
        <source>Snapped up, every one!</source>
        <translation>Der snappa eg alle!</translation>
    </message>
    <message>
        <source>Better than an ice cream!</source>
        <translation>Betre enn ein is!</translation>
    </message>
    <message>
        <source>That ruffled my feathers.</source>
        <translation>Der rauk det nokre fjører.</translation>
    </message>
    <message>
        <source>I do not often let go of things.</source>
        <translation>Det er ikkje ofte eg slepper taket.</translation>
    </message>
    <message>
        <source>Mons the Gull</source>
        <translation>Måsen Mons</translation>
    </message>
    <message>
        <source>Grabs all he sees</source>
        <translation>Snappar alt han ser</translation>
    </message>
    <message>
        <source>Is anyone having that?</source>
        <translation>Skal nokon ha den der?</translation>
    </message>
    <message>
        <source>It pays to ask nicely.</source>
        <translation>Det løner seg å spørje pent.</translation>
    </message>
    <message>
        <source>Do come again soon!</source>
        <translation>Kom snart att!</translation>
    </message>
    <message>
        <source>Well earned. Shall we trade later?</source>
        <translation>Vel unnt. Skal vi byte seinare?</translation>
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
        <translation>Byter med eit smil</translation>
    </message>
    <message>
        <source>Shall we make a good deal?</source>
        <translation>Skal vi gjere ein god handel?</translation>
    </message>
    <message>
        <source>Where is my hammer?</source>
        <translation>Kvar er hammaren min?</translation>
    </message>
    <message>
        <source>That will buy more planks.</source>
        <translation>Då blir det fleire plankar.</translation>
    </message>
    <message>
        <source>Solid work, that building.</source>
        <translation>Solid arbeid, det må eg seie.</translation>
    </message>
    <message>
        <source>I can use that for something.</source>
        <translation>Dette kan eg bruke til noko.</translation>
    </message>
    <message>
        <source>Otto the Otter</source>
        <translation>Oteren Otto</translation>
    </message>
    <message>
        <source>Always building</source>
        <translation>Byggjer heile tida</translation>
    </message>
    <message>
        <source>I have brought my tools.</source>
        <translation>Eg har med verktøy.</translation>
    </message>
    <message>
        <source>I saw that from a long way off.</source>
        <translation>Det såg eg på lang avstand.</translation>
    </message>
    <message>
        <source>The dice were on my side there.</source>
        <translation>Der var terningane på mi side.</translation>
    </message>
    <message>
        <source>Well played. I mean it.</source>
        <translation>Godt spela. Det meiner eg.</translation>
    </message>
    <message>
        <source>You drive a good bargain.</source>
        <translation>Du er flink til å forhandle.</translation>
    </message>
    <message>
        <source>Øydis the Eagle</source>
        <translation>Ørna Øydis</translation>
    </message>
    <message>
        <source>The island’s champion</source>
        <translation>Meisteren på øya</translation>
    </message>
    <message>
        <source>Show me what you can do.</source>
        <translation>Vis meg kva du kan.</translation>
    </message>
    <message>
        <source>The file record.json cannot be read.</source>
        <translation>Fila record.json kan ikkje lesast.</translation>
    </message>
    <message>
        <source>Games: {count}</source>
        <translation>Spel: {count}</translation>
    </message>
    <message>
        <source>Wins: {count}</source>
        <translation>Sigrar: {count}</translation>
    </message>
    <message>
        <source>Best: {amount}</source>
        <translation>Best: {amount}</translation>
    </message>
    <message>
        <source>Puzzles: {count}</source>
        <translation>Oppgåver: {count}</translation>
    </message>
    <message>
        <source>Type your name before a game, and it is counted here.</source>
        <translation>Skriv namnet ditt før eit spel, så blir spelet talt med her.</translation>
    </message>
    <message>
        <source>The name could not be forgotten. {cause}</source>
        <translation>Namnet kunne ikkje gløymast. {cause}</translation>
    </message>
    <message>
        <source>Play against {name}</source>
        <translation>Spel mot {name}</translation>
    </message>
    <message>
        <source>{name} is playing already.</source>
        <translation>{name} er alt med.</translation>
    </message>
    <message>
        <source>An adult</source>
        <translation>Ein vaksen</translation>
    </message>
    <message>
        <source>A child, with a voice</source>
        <translation>Eit barn, med stemme</translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation>Kven skal lære?</translation>
    </message>
    <message>
        <source>It takes about five minutes.</source>
        <translation>Det tek om lag fem minutt.</translation>
    </message>
    <message>
        <source>{count} of {all} solved</source>
        <translation>{count} av {all} er løyste</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gjest</translation>
    </message>
    <message>
        <source>Not saved!</source>
        <translation>Ikkje lagra!</translation>
    </message>
    <message>
        <source>Who is solving?</source>
        <translation>Kven løyser?</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sannsyn</translation>
    </message>
    <message>
        <source>The limit is {count} throws. Start again.</source>
        <translation>Grensa er {count} kast. Start på nytt.</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet.</source>
        <translation>Opne fila i eit rekneark.</translation>
    </message>
    <message>
        <source>{count} min. {note}</source>
        <translation>{count} min. {note}</translation>
    </message>
    <message>
        <source>Print one for each pupil, on A4.</source>
        <translation>Skriv ut eitt til kvar elev, på A4.</translation>
    </message>
    <message>
        <source>What should the game be called?</source>
        <translation>Kva skal spelet heite?</translation>
    </message>
    <message>
        <source>A prepared position</source>
        <translation>Ei ferdig stilling</translation>
    </message>
    <message>
        <source>The cover</source>
        <translation>Framsida</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Denne skjermen</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tida er ute</translation>
    </message>
    <message>
        <source>The place has no photo.</source>
        <translation>Staden har ikkje noko bilete.</translation>
    </message>
    <message>
        <source>The story of {square}</source>
        <translation>Historia om {square}</translation>
    </message>
    <message>
        <source>Who wrote it, and took the photo</source>
        <translation>Kven som skreiv, og tok biletet</translation>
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
        <translation>Greitt</translation>
    </message>
</context>
<context>
    <name>ArchiveSheet</name>
    <message>
        <source>Saved games</source>
        <translation>Lagra spel</translation>
    </message>
    <message>
        <source>No games are saved.</source>
        <translation>Ingen spel er lagra.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Hald fram</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Sjå på</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Slette dette spelet?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dette kan du ikkje angre.</translation>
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
        <translation>I lengda</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Inntening</translation>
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
        <translation>Bygningar</translation>
    </message>
    <message>
        <source>Tap a square to start from there.</source>
        <translation>Trykk på ei rute for å starte derifrå.</translation>
    </message>
    <message>
        <source>Cards and corners count, and nobody waits a turn.</source>
        <translation>Kort og hjørneruter tel med, og ingen står over.</translation>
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
        <translation>Leige som spelaren til venstre har betalt til spelaren øvst</translation>
    </message>
    <message>
        <source>The most visited squares. The board shows them all.</source>
        <translation>Rutene med flest besøk. Brettet viser alle.</translation>
    </message>
    <message>
        <source>Rent from a property, less what it and its buildings cost</source>
        <translation>Leiga frå ei tomt, minus det tomta og bygningane kosta</translation>
    </message>
    <message>
        <source>The most visited squares</source>
        <translation>Dei mest besøkte rutene</translation>
    </message>
    <message>
        <source>How often each total was thrown. The marks show the odds.</source>
        <translation>Kor ofte kvar sum vart kasta. Merka viser det ein kan vente.</translation>
    </message>
</context>
<context>
    <name>ChoicesSheet</name>
    <message>
        <source>The game</source>
        <translation>Spelet</translation>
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
        <translation>Lengd</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Fleire val</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>endra</translation>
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
        <translation>Sjå brettet</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Spel vidare</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Eitt trekk fram</translation>
    </message>
</context>
<context>
    <name>CropEditor</name>
    <message>
        <source>Tap what must be in the picture.</source>
        <translation>Trykk på det som må vere med i biletet.</translation>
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
        <translation>Det rekk ikkje</translation>
    </message>
</context>
<context>
    <name>DeedLine</name>
    <message>
        <source>Rent when fully built</source>
        <translation>Leige når tomta er fullt utbygd</translation>
    </message>
    <message>
        <source>Rent with one building</source>
        <translation>Leige med éin bygning</translation>
    </message>
    <message>
        <source>Rent with %1 buildings</source>
        <translation>Leige med %1 bygningar</translation>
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
        <translation>Ikkje til sals</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>There is room for %1.</source>
        <translation>Det er plass til %1 teikn.</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>%1 for mange</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 att</translation>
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
        <translation>Pengar</translation>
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
        <translation>%1 kan ikkje brukast</translation>
    </message>
    <message>
        <source>Correct the file and save it. The game then reads it again.</source>
        <translation>Rett fila og lagre henne, så les spelet henne på nytt.</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>This is the top folder.</source>
        <translation>Dette er den øvste mappa.</translation>
    </message>
    <message>
        <source>The folder above</source>
        <translation>Mappa over</translation>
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
        <translation>Kolonnane før</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Fleire kolonnar</translation>
    </message>
    <message>
        <source>street names</source>
        <translation>gatenamn</translation>
    </message>
    <message>
        <source>prices</source>
        <translation>prisar</translation>
    </message>
</context>
<context>
    <name>GiveUpSheet</name>
    <message>
        <source>Who is giving up?</source>
        <translation>Kven gir opp?</translation>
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
        <translation>Før de byrjar</translation>
    </message>
    <message>
        <source>Starting properties</source>
        <translation>Utdelinga</translation>
    </message>
    <message>
        <source>See what %1 owns</source>
        <translation>Sjå kva %1 eig</translation>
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
        <translation>Innstillingar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Meir</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Lær å spele</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Oppgåver</translation>
    </message>
</context>
<context>
    <name>House</name>
    <message>
        <source>Add a player</source>
        <translation>Legg til ein spelar</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Ledig plass</translation>
    </message>
    <message>
        <source>Change the token: %1</source>
        <translation>Byt brikke: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Fjern %1</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Hjelpande hand</translation>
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
        <translation>Trykk for å skunde på</translation>
    </message>
</context>
<context>
    <name>Investments</name>
    <message>
        <source>Worst</source>
        <translation>Dårlegast</translation>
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
        <translation>Les om stadene</translation>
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
        <translation>Bokstavar</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Teikn</translation>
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
        <translation>Trykk for å gløyme:</translation>
    </message>
    <message>
        <source>Played before:</source>
        <translation>Har spela før:</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Forget a name</source>
        <translation>Gløym eit namn</translation>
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
        <translation>Vis spelet til ein sal</translation>
    </message>
    <message>
        <source>Fills the other display.</source>
        <translation>Fyller den andre skjermen.</translation>
    </message>
    <message>
        <source>With one display, it takes the table’s place, with the buttons in a strip.</source>
        <translation>Med éin skjerm kjem han i staden for bordet, med knappane i ei rad.</translation>
    </message>
</context>
<context>
    <name>LessonsSheet</name>
    <message>
        <source>Lessons</source>
        <translation>Skuletimar</translation>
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
        <translation>Vanskeleg</translation>
    </message>
</context>
<context>
    <name>LogSheet</name>
    <message>
        <source>What has happened</source>
        <translation>Det som har hendt</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Ingenting har hendt enno.</translation>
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
        <translation>Ikkje lagra!</translation>
    </message>
</context>
<context>
    <name>Loudspeaker</name>
    <message>
        <source>Say it again</source>
        <translation>Sei det ein gong til</translation>
    </message>
</context>
<context>
    <name>MainDoor</name>
    <message>
        <source>Continue</source>
        <translation>Hald fram</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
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
        <translation>Reglar</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Framvising</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Innstillingar</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Gi opp</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet er slutt.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Spel vidare</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Det som har hendt</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dette spelet</translation>
    </message>
    <message>
        <source>Give it a name</source>
        <translation>Gi det namn</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelarar</translation>
    </message>
    <message>
        <source>Stop and count up</source>
        <translation>Stopp og tel opp</translation>
    </message>
    <message>
        <source>Other things</source>
        <translation>Anna</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Lukk spelet</translation>
    </message>
</context>
<context>
    <name>MoreSheet</name>
    <message>
        <source>More</source>
        <translation>Meir</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Lagra spel</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekordar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglar</translation>
    </message>
    <message>
        <source>Walk round the board</source>
        <translation>Tur rundt brettet</translation>
    </message>
    <message>
        <source>Make your own board</source>
        <translation>Lag ditt eige brett</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Opne brett</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Framvising</translation>
    </message>
    <message>
        <source>Close the game</source>
        <translation>Lukk spelet</translation>
    </message>
</context>
<context>
    <name>MovingPage</name>
    <message>
        <source>Tap to speed up</source>
        <translation>Trykk for å skunde på</translation>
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
        <translation>Spel</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>Stad</translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation>Opningstider</translation>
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
        <translation>Fleire val</translation>
    </message>
    <message>
        <source>Back to the usual rules</source>
        <translation>Tilbake til vanlege reglar</translation>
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
        <translation>Sjå kva %1 eig</translation>
    </message>
    <message>
        <source>Another amount</source>
        <translation>Ein annan sum</translation>
    </message>
</context>
<context>
    <name>Partners</name>
    <message>
        <source>Trade with</source>
        <translation>Byte med</translation>
    </message>
</context>
<context>
    <name>PlaceCard</name>
    <message>
        <source>Read it aloud</source>
        <translation>Les høgt</translation>
    </message>
</context>
<context>
    <name>Plaque</name>
    <message>
        <source>Leads</source>
        <translation>Leier</translation>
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
        <translation>Kven spelar?</translation>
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
        <translation>Spelarar</translation>
    </message>
    <message>
        <source>If you must leave, the computer can play for you until you are back.</source>
        <translation>Må du gå, kan datamaskina spele for deg til du er tilbake.</translation>
    </message>
</context>
<context>
    <name>PositionEditor</name>
    <message>
        <source>Remove the last player</source>
        <translation>Fjern den siste spelaren</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Legg til ein spelar</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eigar</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bygningar</translation>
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
        <translation>Stillingar</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>Ny stilling</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Legg til ei fil</translation>
    </message>
    <message>
        <source>A position is a board that you have set up, with a question for the room.</source>
        <translation>Ei stilling er eit brett som du har sett opp, med eit spørsmål til salen.</translation>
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
        <translation>Opne</translation>
    </message>
</context>
<context>
    <name>PresenterSheet</name>
    <message>
        <source>Presentation</source>
        <translation>Framvising</translation>
    </message>
    <message>
        <source>Large screen</source>
        <translation>Storskjerm</translation>
    </message>
    <message>
        <source>In a window of its own</source>
        <translation>I eige vindauge</translation>
    </message>
    <message>
        <source>Upright board</source>
        <translation>Oppreist brett</translation>
    </message>
    <message>
        <source>Nothing turns. For a projector that mirrors this screen.</source>
        <translation>Ingenting snur seg. For ein projektor som speglar denne skjermen.</translation>
    </message>
    <message>
        <source>Thinking time for teams</source>
        <translation>Tenkjetid for lag</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Inga</translation>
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
        <translation>Skuletimar</translation>
    </message>
    <message>
        <source>Three ready lessons of 45 minutes</source>
        <translation>Tre ferdige timar på 45 minutt</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stillingar</translation>
    </message>
    <message>
        <source>Set up the board, and ask a question</source>
        <translation>Set opp brettet, og still eit spørsmål</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sannsyn</translation>
    </message>
    <message>
        <source>Throw 10,000 times, and see the odds</source>
        <translation>Kast 10 000 gonger, og sjå sjansane</translation>
    </message>
    <message>
        <source>Walk round the board</source>
        <translation>Tur rundt brettet</translation>
    </message>
    <message>
        <source>The places and their stories, as a talk</source>
        <translation>Stadene og historiene deira, som eit foredrag</translation>
    </message>
    <message>
        <source>Let computers play</source>
        <translation>Lat datamaskiner spele</translation>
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
        <translation>Førre steg</translation>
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
        <translation>Spelet</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stillinga</translation>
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
        <translation>Frose</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Frys</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Framvising</translation>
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
        <translation>Oppgåver</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Løyst</translation>
    </message>
</context>
<context>
    <name>RecordSheet</name>
    <message>
        <source>Records</source>
        <translation>Rekordar</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Learn from the game</source>
        <translation>Lær av spelet</translation>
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
        <translation>Vel motstandar</translation>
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
        <translation>Vaksen</translation>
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
        <translation>Sidan sist</translation>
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
        <translation>Reglar</translation>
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
        <translation>Alle på same side</translation>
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
        <translation>Høgre</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>A child’s seat cannot be a team.</source>
        <translation>Plassen til eit barn kan ikkje vere eit lag.</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Innstillingar</translation>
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
        <translation>Vanleg</translation>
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
        <translation>Spel av lydar</translation>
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
        <translation>For bibliotek og museum: Gjestene kan berre spele, og ein PIN-kode vernar resten.</translation>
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
        <translation>Snu mot spelaren</translation>
    </message>
    <message>
        <source>Picture and motion</source>
        <translation>Bilete og rørsle</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Lydar</translation>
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
        <translation>Les høgt for alle</translation>
    </message>
    <message>
        <source>A child’s seat always has the voice.</source>
        <translation>Eit barn får alltid høyre stemma.</translation>
    </message>
    <message>
        <source>Switch this off when the screen stands upright.</source>
        <translation>Slå av dette når skjermen står oppreist.</translation>
    </message>
    <message>
        <source>Pay bills automatically</source>
        <translation>Betal rekningar automatisk</translation>
    </message>
    <message>
        <source>Bills that a player has the cash for are paid without a press.</source>
        <translation>Rekningar som spelaren har pengar til, blir betalte utan trykk.</translation>
    </message>
    <message>
        <source>Count down in auctions</source>
        <translation>Tel ned i auksjonar</translation>
    </message>
    <message>
        <source>Those who do nothing for ten seconds have passed.</source>
        <translation>Den som ikkje gjer noko på ti sekund, har meldt pass.</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Større tekst</translation>
    </message>
    <message>
        <source>Tips for beginners</source>
        <translation>Tips for nybyrjarar</translation>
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
        <translation>Meir: %1</translation>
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
        <translation>Stopp og tel opp</translation>
    </message>
    <message>
        <source>The game ends as soon as no bill or auction is waiting. Then the richest player wins.</source>
        <translation>Spelet sluttar så snart inga rekning og ingen auksjon ventar. Så vinn den rikaste.</translation>
    </message>
    <message>
        <source>%1 agrees</source>
        <translation>%1 er samd</translation>
    </message>
    <message>
        <source>Count up now</source>
        <translation>Tel opp no</translation>
    </message>
    <message>
        <source>You finish this round, so that everyone has had the same number of turns. Then the richest player wins.</source>
        <translation>De spelar ferdig omgangen, så alle har hatt like mange turar. Så vinn den rikaste.</translation>
    </message>
    <message>
        <source>Play the last round</source>
        <translation>Spel siste omgang</translation>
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
        <translation>Leige</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Ruter</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terningar</translation>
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
        <translation>Spel av</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Eitt trekk tilbake</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Eitt trekk fram</translation>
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
        <translation>Det er inga gate lenger den vegen.</translation>
    </message>
    <message>
        <source>Name?</source>
        <translation>Namn?</translation>
    </message>
    <message>
        <source>Cheaper</source>
        <translation>Billigare</translation>
    </message>
    <message>
        <source>Dearer</source>
        <translation>Dyrare</translation>
    </message>
    <message>
        <source>Drag the streets on the board to put them in order.</source>
        <translation>Dra gatene på brettet for å ordne dei.</translation>
    </message>
</context>
<context>
    <name>TableCorner</name>
    <message>
        <source>Not saved!</source>
        <translation>Ikkje lagra!</translation>
    </message>
    <message>
        <source>You can play on. The game is saved as soon as the disk allows it.</source>
        <translation>De kan spele vidare. Spelet blir lagra så snart disken tillèt det.</translation>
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
        <translation>Bodet ditt</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Spel vidare</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Eitt trekk fram</translation>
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
        <translation>Trykk på ei rute for å sjå leiga.</translation>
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
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
</context>
<context>
    <name>TradeSide</name>
    <message>
        <source>Pick properties on the board</source>
        <translation>Vel tomter på brettet</translation>
    </message>
    <message>
        <source>No properties</source>
        <translation>Ingen tomter</translation>
    </message>
    <message>
        <source>Less money</source>
        <translation>Mindre pengar</translation>
    </message>
    <message>
        <source>More money</source>
        <translation>Meir pengar</translation>
    </message>
</context>
<context>
    <name>UnusableEdition</name>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 kan ikkje brukast</translation>
    </message>
    <message>
        <source>There is a fault in the file. Tap to see the details.</source>
        <translation>Det er feil i fila. Trykk for å sjå detaljane.</translation>
    </message>
    <message>
        <source>Tap to add this board.</source>
        <translation>Trykk for å leggje til dette brettet.</translation>
    </message>
</context>
<context>
    <name>VenueSheet</name>
    <message>
        <source>Make the kiosk your own</source>
        <translation>Gjer kiosken til dykkar eigen</translation>
    </message>
    <message>
        <source>Visitors see this on the invitation. You can change it all later, in the operator’s pages.</source>
        <translation>Gjestene ser dette på invitasjonen. Du kan endre alt seinare, på driftssidene.</translation>
    </message>
    <message>
        <source>Open the kiosk</source>
        <translation>Opne kiosken</translation>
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
        <translation>Les høgt</translation>
    </message>
    <message>
        <source>Previous place</source>
        <translation>Førre stad</translation>
    </message>
    <message>
        <source>Start the walk</source>
        <translation>Start turen</translation>
    </message>
    <message>
        <source>Next place</source>
        <translation>Neste stad</translation>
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
        <translation>Pengar</translation>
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
        <translation>Kor lenge skal spelet vare?</translation>
    </message>
    <message>
        <source>How many are you?</source>
        <translation>Kor mange er de?</translation>
    </message>
    <message>
        <source>Ready to play?</source>
        <translation>Klare til å spele?</translation>
    </message>
</context>
<context>
    <name>WinnerScreen</name>
    <message>
        <source>See the board</source>
        <translation>Sjå brettet</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Learn from it</source>
        <translation>Lær av spelet</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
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
        <translation>Stad</translation>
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
        <translation>Framside</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Historier</translation>
    </message>
    <message>
        <source>Tap any square, and give it a story and a photo.</source>
        <translation>Trykk på ei rute, og gi henne ei historie og eit bilete.</translation>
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
        <translation>Ute av spelet</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this catalogue&apos;s own language.</extracomment>
        <translation>Nynorsk</translation>
    </message>
    <message>
        <source>Touch to play</source>
        <translation>Trykk for å spele</translation>
    </message>
</context>
<context>
    <name>p</name>
    <message>
        <source>Rent for {square}</source>
        <translation>Leige for {square}</translation>
    </message>
    <message>
        <source>Interest on {square}</source>
        <translation>Rente på {square}</translation>
    </message>
    <message>
        <source>Card from {deck}</source>
        <translation>Kort frå {deck}</translation>
    </message>
    <message>
        <source>With {buildings}: {amount}</source>
        <translation>Med {buildings}: {amount}</translation>
    </message>
    <message>
        <source>Whole group: 2 × {amount}</source>
        <translation>Heile gruppa: 2 × {amount}</translation>
    </message>
    <message>
        <source>Not doubled: the group has buildings</source>
        <translation>Ikkje dobbel: Gruppa har bygningar</translation>
    </message>
    <message>
        <source>With no buildings: {amount}</source>
        <translation>Utan bygningar: {amount}</translation>
    </message>
    <message>
        <source>Go to {square} and collect your salary.</source>
        <translation>Gå til {square} og hent løna di.</translation>
    </message>
    <message>
        <source>Go forward to {square}. If you pass {start}, you collect your salary.</source>
        <translation>Gå fram til {square}. Passerer du {start}, får du løn.</translation>
    </message>
    <message>
        <source>Go forward to {nearest_transport}. Any rent there is doubled.</source>
        <translation>Gå fram til {nearest_transport}. Må du betale leige, er ho dobbel.</translation>
    </message>
    <message>
        <source>Go back one square.</source>
        <translation>Gå éi rute tilbake.</translation>
    </message>
    <message>
        <source>Go back {count} squares.</source>
        <translation>Gå {count} ruter tilbake.</translation>
    </message>
    <message>
        <source>You end up {in_jail} at once, with no salary.</source>
        <translation>Du hamnar rett {in_jail}, og får inga løn.</translation>
    </message>
    <message>
        <source>Keep this card. It gets you {out_of_jail} once.</source>
        <translation>Ta vare på kortet. Det hjelper deg {out_of_jail} éin gong.</translation>
    </message>
    <message>
        <source>You get {amount} from the bank.</source>
        <translation>Du får {amount} frå banken.</translation>
    </message>
    <message>
        <source>Pay {amount} to the bank.</source>
        <translation>Betal {amount} til banken.</translation>
    </message>
    <message>
        <source>Pay {amount} to each of the others.</source>
        <translation>Betal {amount} til kvar av dei andre.</translation>
    </message>
    <message>
        <source>You get {amount} from each of the others.</source>
        <translation>Du får {amount} frå kvar av dei andre.</translation>
    </message>
    <message>
        <source>Pay {per_house} per {house} and {per_hotel} per {hotel}.</source>
        <translation>Betal {per_house} per {house} og {per_hotel} per {hotel}.</translation>
    </message>
    <message>
        <source>Get money from the bank</source>
        <translation>Få pengar frå banken</translation>
    </message>
    <message>
        <source>Pay the bank</source>
        <translation>Betal til banken</translation>
    </message>
    <message>
        <source>Get money from each player</source>
        <translation>Få pengar frå kvar spelar</translation>
    </message>
    <message>
        <source>Pay each player</source>
        <translation>Betal til kvar spelar</translation>
    </message>
    <message>
        <source>Pay for each building</source>
        <translation>Betal for kvar bygning</translation>
    </message>
    <message>
        <source>Go forward to a square</source>
        <translation>Gå fram til ei rute</translation>
    </message>
    <message>
        <source>Go back a few squares</source>
        <translation>Gå nokre ruter tilbake</translation>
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
        <translation>Hamn {in_jail}</translation>
    </message>
    <message>
        <source>Get {a_release_card}</source>
        <translation>Få {a_release_card}</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>{name} threw {first} and {second}</source>
        <translation>{name} kasta {first} og {second}</translation>
    </message>
    <message>
        <source>{name} landed on {square}</source>
        <translation>{name} landa på {square}</translation>
    </message>
    <message>
        <source>{name} threw a third double and ended up {in_jail}</source>
        <translation>{name} kasta like terningar for tredje gong og hamna {in_jail}</translation>
    </message>
    <message>
        <source>{name} ended up {in_jail}</source>
        <translation>{name} hamna {in_jail}</translation>
    </message>
    <message>
        <source>{name} got {out_of_jail}</source>
        <translation>{name} kom {out_of_jail}</translation>
    </message>
    <message>
        <source>All that {name} had went to {heir}</source>
        <translation>Alt {name} hadde, gjekk til {heir}</translation>
    </message>
    <message>
        <source>{name} has {amount} in all</source>
        <translation>{name} har {amount} til saman</translation>
    </message>
    <message>
        <source>{count} rounds left</source>
        <translation>{count} omgangar att</translation>
    </message>
    <message>
        <source>{name} got {a_release_card}</source>
        <translation>{name} fekk {a_release_card}</translation>
    </message>
    <message>
        <source>{name} handed in {a_release_card}</source>
        <translation>{name} leverte inn {a_release_card}</translation>
    </message>
    <message>
        <source>{name} may claim rent from {other}</source>
        <translation>{name} kan krevje leige av {other}</translation>
    </message>
    <message>
        <source>Auction: {lot}</source>
        <translation>Auksjon: {lot}</translation>
    </message>
    <message>
        <source>{name} bid {amount}</source>
        <translation>{name} baud {amount}</translation>
    </message>
    <message>
        <source>{name} passed</source>
        <translation>{name} sa pass</translation>
    </message>
    <message>
        <source>Nobody bid for {square}</source>
        <translation>Ingen baud på {square}</translation>
    </message>
    <message>
        <source>The fairy flew to {square}</source>
        <translation>Feen flaug til {square}</translation>
    </message>
    <message>
        <source>It is time to count up</source>
        <translation>No skal de telje opp</translation>
    </message>
    <message>
        <source>{name} won the game</source>
        <translation>{name} vann spelet</translation>
    </message>
    <message>
        <source>{name} offered {other} {give} for {take}</source>
        <translation>{name} tilbaud {other} {give} mot {take}</translation>
    </message>
    <message>
        <source>{name} traded with {other}</source>
        <translation>{name} bytte med {other}</translation>
    </message>
    <message>
        <source>{name} said no to the trade</source>
        <translation>{name} sa nei til bytet</translation>
    </message>
    <message>
        <source>{name} withdrew the trade</source>
        <translation>{name} trekte tilbake bytet</translation>
    </message>
    <message>
        <source>The trade lapsed</source>
        <translation>Bytet fall bort</translation>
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
        <translation>{name} fekk ekstra startpengar</translation>
    </message>
    <message>
        <source>{name} was dealt {square}</source>
        <translation>{name} fekk utdelt {square}</translation>
    </message>
    <message>
        <source>{name} took the pot</source>
        <translation>{name} tok potten</translation>
    </message>
    <message>
        <source>The fairy paid the rent to {name}</source>
        <translation>Feen betalte leige til {name}</translation>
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
        <translation>{name} pantsette {square}</translation>
    </message>
    <message>
        <source>{name} redeemed {square}</source>
        <translation>{name} løyste ut {square}</translation>
    </message>
    <message>
        <source>{name} paid rent to {other}</source>
        <translation>{name} betalte leige til {other}</translation>
    </message>
    <message>
        <source>{name} got money from the bank</source>
        <translation>{name} fekk pengar frå banken</translation>
    </message>
    <message>
        <source>{name} paid {other}: {cause}</source>
        <translation>{name} betalte til {other}: {cause}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet er slutt.</translation>
    </message>
    <message>
        <source>{name} is out of the game.</source>
        <translation>{name} er ute av spelet.</translation>
    </message>
    <message>
        <source>The auction must end first.</source>
        <translation>Auksjonen må bli ferdig først.</translation>
    </message>
    <message>
        <source>You must pay the bill first.</source>
        <translation>Du må betale rekninga først.</translation>
    </message>
    <message>
        <source>{name} must pay a bill first.</source>
        <translation>{name} må betale ei rekning først.</translation>
    </message>
    <message>
        <source>Wait until {name} has finished.</source>
        <translation>Vent til {name} er ferdig.</translation>
    </message>
    <message>
        <source>Throw the dice first.</source>
        <translation>Kast terningane først.</translation>
    </message>
    <message>
        <source>You have only {cash}, which is not enough.</source>
        <translation>Du har berre {cash}, og det er ikkje nok.</translation>
    </message>
    <message>
        <source>That rule is not used in this game.</source>
        <translation>Den regelen er ikkje med i dette spelet.</translation>
    </message>
    <message>
        <source>There is nothing to buy here.</source>
        <translation>Det er ingenting å kjøpe her.</translation>
    </message>
    <message>
        <source>There is no such bill to pay.</source>
        <translation>Det finst inga slik rekning å betale.</translation>
    </message>
    <message>
        <source>You are not {in_jail}.</source>
        <translation>Du er ikkje {in_jail}.</translation>
    </message>
    <message>
        <source>You need {a_release_card} for that.</source>
        <translation>Til det treng du {a_release_card}.</translation>
    </message>
    <message>
        <source>Nobody owes you rent.</source>
        <translation>Ingen skuldar deg leige.</translation>
    </message>
    <message>
        <source>You do not own this square.</source>
        <translation>Du eig ikkje denne ruta.</translation>
    </message>
    <message>
        <source>You must own a whole colour group before you can build.</source>
        <translation>Du må eige ei heil fargegruppe før du kan byggje.</translation>
    </message>
    <message>
        <source>There is {a_hotel} here already, and no room for more.</source>
        <translation>Her står det alt {a_hotel}, og det er ikkje plass til meir.</translation>
    </message>
    <message>
        <source>The bank has no {houses} left.</source>
        <translation>Banken har ikkje fleire {houses}.</translation>
    </message>
    <message>
        <source>The bank has no {hotels} left.</source>
        <translation>Banken har ikkje fleire {hotels}.</translation>
    </message>
    <message>
        <source>There are no buildings to sell.</source>
        <translation>Det er ingen bygningar å selje.</translation>
    </message>
    <message>
        <source>All the buildings in the colour group must be sold first.</source>
        <translation>Alle bygningane i fargegruppa må seljast først.</translation>
    </message>
    <message>
        <source>You are not in this auction.</source>
        <translation>Du er ikkje med i denne auksjonen.</translation>
    </message>
    <message>
        <source>You have the highest bid.</source>
        <translation>Du har det høgaste bodet.</translation>
    </message>
    <message>
        <source>That bid is too low now.</source>
        <translation>Det bodet er for lågt no.</translation>
    </message>
    <message>
        <source>Another trade is waiting for an answer.</source>
        <translation>Eit anna byte ventar på svar.</translation>
    </message>
    <message>
        <source>There is no trade for you to answer.</source>
        <translation>Du har ikkje noko byte å svare på.</translation>
    </message>
    <message>
        <source>Pick another player who is still in the game.</source>
        <translation>Vel ein annan spelar som framleis er med.</translation>
    </message>
    <message>
        <source>You can only trade what the two of you own.</source>
        <translation>De kan berre byte det de to eig.</translation>
    </message>
    <message>
        <source>The other player does not have that much money.</source>
        <translation>Den andre har ikkje så mykje pengar.</translation>
    </message>
    <message>
        <source>Cards cannot be traded in this game.</source>
        <translation>Kort kan ikkje bytast i dette spelet.</translation>
    </message>
    <message>
        <source>Someone who cannot pay what they owe must get more to pay with, or at least as much back, in a trade.</source>
        <translation>Den som ikkje kan betale gjelda si, må få meir å betale med eller minst like mykje tilbake i eit byte.</translation>
    </message>
    <message>
        <source>The game ends as soon as no bill or auction is waiting.</source>
        <translation>Spelet sluttar så snart inga rekning og ingen auksjon ventar.</translation>
    </message>
    <message>
        <source>You can pay this bill, by selling or mortgaging if need be, so you cannot give up now.</source>
        <translation>Du kan betale denne rekninga, om nødvendig ved å selje eller pantsette. Då kan du ikkje gi opp no.</translation>
    </message>
    <message>
        <source>You cannot give up while someone can claim rent from you.</source>
        <translation>Du kan ikkje gi opp så lenge nokon kan krevje leige av deg.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Målet</translation>
    </message>
    <message>
        <source>Three steps</source>
        <translation>Tre steg</translation>
    </message>
    <message>
        <source>Buying and rent</source>
        <translation>Kjøp og leige</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Terningane</translation>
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
        <translation>Byte</translation>
    </message>
    <message>
        <source>Tap the dice. Your piece moves as many squares as they show.</source>
        <translation>Trykk på terningane. Brikka di går så mange ruter som dei viser.</translation>
    </message>
    <message>
        <source>Nobody owns this property yet. Buy it with the yellow button.</source>
        <translation>Ingen eig denne tomta enno. Kjøp henne med den gule knappen.</translation>
    </message>
    <message>
        <source>Now {name} throws, lands on your property and pays you rent.</source>
        <translation>No kastar {name}, landar på tomta di og betaler leige til deg.</translation>
    </message>
    <message>
        <source>You got rent! Now it is your turn to throw.</source>
        <translation>Du fekk leige! No er det din tur til å kaste.</translation>
    </message>
    <message>
        <source>{name} owns this one, so you pay. Money moves only when you press.</source>
        <translation>{name} eig denne, så du må betale. Pengane går først når du trykkjer.</translation>
    </message>
    <message>
        <source>You have nearly been round the board. Throw, and you pass Start and get your salary.</source>
        <translation>Du er snart rundt brettet. Kast, så passerer du Start og får løn.</translation>
    </message>
    <message>
        <source>This is the other brown property. Buy it, and the colour group is yours.</source>
        <translation>Dette er den andre brune tomta. Kjøp henne, så er fargegruppa di.</translation>
    </message>
    <message>
        <source>With a whole colour group you can build houses.</source>
        <translation>Med ei heil fargegruppe kan du byggje hus.</translation>
    </message>
    <message>
        <source>With a whole colour group you can build. Tap Build/sell, then the plus, and then the yellow button.</source>
        <translation>Med ei heil fargegruppe kan du byggje. Trykk «Bygg/sel», så på plusset, og så på den gule knappen.</translation>
    </message>
    <message>
        <source>You missed the ferry, and must wait in the queue. You still get your rent.</source>
        <translation>Du rakk ikkje ferja, og må vente i køen. Du får framleis leige.</translation>
    </message>
    <message>
        <source>A double gets you out of the queue. Try!</source>
        <translation>To like får deg ut av køen. Prøv!</translation>
    </message>
    <message>
        <source>The ferry is about to leave. Throw, and see if you catch it.</source>
        <translation>Ferja går snart. Kast, og sjå om du rekk henne.</translation>
    </message>
    <message>
        <source>Later in the game, money is tight. Throw the dice.</source>
        <translation>Seinare i spelet er det lite pengar att. Kast terningane.</translation>
    </message>
    <message>
        <source>You cannot pay the rent. Mortgage the quay, and the bank lends you half its price.</source>
        <translation>Du har ikkje nok til leiga. Pantsett kaia, så låner banken deg halve prisen.</translation>
    </message>
    <message>
        <source>Now you have enough to pay.</source>
        <translation>No har du nok til å betale.</translation>
    </message>
    <message>
        <source>{name} has the last red one that you need, and wants to swap. Say yes!</source>
        <translation>{name} har den siste raude som du treng, og vil byte. Sei ja!</translation>
    </message>
    <message>
        <source>You need {wanted}, and {name} needs {spare}. Tap Trade, then both on the board, and offer it.</source>
        <translation>Du treng {wanted}, og {name} treng {spare}. Trykk «Byte», så på begge på brettet, og legg det fram.</translation>
    </message>
    <message>
        <source>The property is yours. Anyone who lands there must pay you rent.</source>
        <translation>Tomta er di. Alle som landar der, må betale leige til deg.</translation>
    </message>
    <message>
        <source>Rent is how you get rich. The more you own, the more often you get it.</source>
        <translation>Det er leiga som gjer deg rik. Jo meir du eig, jo oftare får du leige.</translation>
    </message>
    <message>
        <source>A whole colour group gives double rent, and lets you build.</source>
        <translation>Ei heil fargegruppe gir dobbel leige, og du kan byggje der.</translation>
    </message>
    <message>
        <source>Each house raises the rent steeply. After four houses comes a hotel.</source>
        <translation>Kvart hus set leiga mykje opp. Etter fire hus kjem eit hotell.</translation>
    </message>
    <message>
        <source>You are out! After three tries with no double, you pay a fine and go on.</source>
        <translation>Du er ute av køen! Etter tre forsøk utan to like betaler du ei bot og går vidare.</translation>
    </message>
    <message>
        <source>A mortgaged property gives no rent until you redeem it.</source>
        <translation>Ei pantsett tomt gir inga leige før du løyser henne ut.</translation>
    </message>
    <message>
        <source>A good trade helps both. It is the quickest way to a whole colour group.</source>
        <translation>Eit godt byte hjelper begge. Det er raskaste vegen til ei heil fargegruppe.</translation>
    </message>
    <message>
        <source>Cards and bills</source>
        <translation>Kort og rekningar</translation>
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
        <translation>Kvar namna kjem frå</translation>
    </message>
    <message>
        <source>Everyone starts with {cash}. You collect a salary of {salary} each time you pass or land on {start}.</source>
        <translation>Alle startar med {cash}. Du får {salary} i løn kvar gong du passerer eller landar på {start}.</translation>
    </message>
    <message>
        <source>When the bank is down to {house_count} {houses} or {hotel_count} {hotels}, and the players could build more than that, each one is auctioned. Pass without bidding, and you are not asked again in that turn.</source>
        <translation>Når banken har høgst {house_count} {houses} eller {hotel_count} {hotels} att, og spelarane kunne bygd fleire, går kvar bygning til auksjon. Seier du pass utan å by, blir du ikkje spurd igjen den turen.</translation>
    </message>
    <message>
        <source>Play is stopped after {count} min. The clock stops while the game is paused.</source>
        <translation>Spelet blir stoppa etter {count} min speletid. Klokka står i pausar.</translation>
    </message>
    <message>
        <source>If everyone agrees, you can stop and count up from the menu. Whenever play is stopped, you first finish the round, so that everyone has had the same number of turns.</source>
        <translation>Er alle samde, kan de stoppe og telje opp frå menyen. Når spelet blir stoppa, spelar de først omgangen ferdig, så alle har hatt like mange turar.</translation>
    </message>
    <message>
        <source>If everyone agrees, you can stop and count up from the menu. Whenever play is stopped, the game ends as soon as no bill or auction is waiting.</source>
        <translation>Er alle samde, kan de stoppe og telje opp frå menyen. Når spelet blir stoppa, er det slutt så snart inga rekning og ingen auksjon ventar.</translation>
    </message>
    <message>
        <source>1. Throw and move. Your token walks as far as the two dice show.</source>
        <translation>1. Kast og flytt. Brikka di går så langt som dei to terningane viser.</translation>
    </message>
    <message>
        <source>2. Action. Pay what you owe. Then buy, build, mortgage and trade as much as you like.</source>
        <translation>2. Handling. Betal det du skuldar. Så kan du kjøpe, byggje, pantsette og byte så mykje du vil.</translation>
    </message>
    <message>
        <source>The bank buys buildings back for half of what they cost.</source>
        <translation>Banken kjøper bygningar tilbake til halv pris.</translation>
    </message>
    <message>
        <source>If you owe another player, you may offer a trade in place of paying.</source>
        <translation>Skuldar du ein annan spelar pengar, kan du tilby eit byte i staden for å betale.</translation>
    </message>
    <message>
        <source>If you cannot pay what you owe, a trade must leave you more to pay with than selling and mortgaging would bring, or else cost you nothing.</source>
        <translation>Kan du ikkje betale gjelda di, må eit byte gi deg meir å betale med enn du får ved å selje og pantsette, eller ikkje koste deg noko.</translation>
    </message>
    <message>
        <source>A double that gets you out counts as any other, so you throw again.</source>
        <translation>Kjem du ut med to like, får du kaste igjen som vanleg.</translation>
    </message>
    <message>
        <source>A double that gets you out moves you, but gives no extra throw.</source>
        <translation>Kjem du ut med to like, flyttar du, men får ikkje kaste igjen.</translation>
    </message>
    <message>
        <source>You may also pay the fine before you throw, and take an ordinary turn.</source>
        <translation>Du kan òg betale bota før du kastar, og få ein vanleg tur.</translation>
    </message>
    <message>
        <source>While you wait, you collect rent, build and trade as usual.</source>
        <translation>Medan du ventar, får du leige og kan byggje og byte som vanleg.</translation>
    </message>
    <message>
        <source>On {decks} you draw a card and do what it says.</source>
        <translation>På {decks} trekkjer du eit kort og gjer som det står.</translation>
    </message>
    <message>
        <source>If you are short of what you must pay, sell or mortgage.</source>
        <translation>Har du for lite til å betale, må du selje eller pantsette.</translation>
    </message>
    <message>
        <source>If even that is not enough, you can try a trade, or give up. The player you owe then gets all you have.</source>
        <translation>Er heller ikkje det nok, kan du prøve eit byte eller gi opp. Då får den du skuldar, alt du har.</translation>
    </message>
    <message>
        <source>Taxes, fines and card bills go into a pot. Whoever lands on {square} takes it.</source>
        <translation>Skattar, bøter og rekningar frå kort går i ein pott. Den som landar på {square}, får potten.</translation>
    </message>
    <message>
        <source>The game is saved after every move, so you can stop at any moment and carry on later.</source>
        <translation>Spelet blir lagra etter kvart trekk, så de kan slutte når som helst og halde fram seinare.</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Leige</translation>
    </message>
    <message>
        <source>Whole group</source>
        <translation>Heile gruppa</translation>
    </message>
    <message>
        <source>Owns {count} of {all}</source>
        <translation>Eig {count} av {all}</translation>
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
        <translation>Løys ut for</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Pengar</translation>
    </message>
    <message>
        <source>Tokens and buildings</source>
        <translation>Brikker og bygningar</translation>
    </message>
    <message>
        <source>Mortgage value</source>
        <translation>Panteverdi</translation>
    </message>
    <message>
        <source>You get {amount} when you pass, and twice that if you land here.</source>
        <translation>Du får {amount} når du passerer, og det dobbelte om du landar her.</translation>
    </message>
    <message>
        <source>You get {amount} when you pass or land here.</source>
        <translation>Du får {amount} når du passerer eller landar her.</translation>
    </message>
    <message>
        <source>Draw a card and do what it says.</source>
        <translation>Trekk eit kort og gjer som det står.</translation>
    </message>
    <message>
        <source>Whoever lands here takes the pot, which is now {amount}.</source>
        <translation>Den som landar her, får potten. No er han på {amount}.</translation>
    </message>
    <message>
        <source>Take a break. Nothing happens here.</source>
        <translation>Ta ein pust i bakken. Her hender det ingenting.</translation>
    </message>
    <message>
        <source>For sale at {price}</source>
        <translation>Til sals for {price}</translation>
    </message>
    <message>
        <source>Mortgaged by {name}</source>
        <translation>Pantsett av {name}</translation>
    </message>
    <message>
        <source>Owned by {name}</source>
        <translation>{name} eig denne</translation>
    </message>
    <message>
        <source>Pay {amount} to {name}</source>
        <translation>Betal {amount} til {name}</translation>
    </message>
    <message>
        <source>Redeem for {price}</source>
        <translation>Løys ut for {price}</translation>
    </message>
    <message>
        <source>No more interest to pay</source>
        <translation>Då slepp du meir rente</translation>
    </message>
    <message>
        <source>Pay {amount} in interest</source>
        <translation>Betal {amount} i rente</translation>
    </message>
    <message>
        <source>The mortgage stays</source>
        <translation>Pantet blir ståande</translation>
    </message>
    <message>
        <source>Ask to be let off</source>
        <translation>Spør om å sleppe</translation>
    </message>
    <message>
        <source>This is more than you can pay, so the game is over, and everyone counts up. Well played!</source>
        <translation>Dette er meir enn du kan betale, så no er spelet slutt, og alle tel opp. Godt spela!</translation>
    </message>
    <message>
        <source>Count up</source>
        <translation>Tel opp</translation>
    </message>
    <message>
        <source>Selling and mortgaging everything will not cover this bill. Try a trade, or give up.</source>
        <translation>Sjølv om du sel og pantset alt, dekkjer det ikkje rekninga. Prøv eit byte, eller gi opp.</translation>
    </message>
    <message>
        <source>Properties: {count}</source>
        <translation>Tomter: {count}</translation>
    </message>
    <message>
        <source>Buildings: {count}</source>
        <translation>Bygningar: {count}</translation>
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
        <source>Raise {amount}</source>
        <translation>Skaff {amount}</translation>
    </message>
    <message>
        <source>as suggested</source>
        <translation>slik forslaget seier</translation>
    </message>
    <message>
        <source>Mortgage it</source>
        <translation>Pantsett</translation>
    </message>
    <message>
        <source>Sell one building</source>
        <translation>Sel éin bygning</translation>
    </message>
    <message>
        <source>Pay it, or redeem the property now</source>
        <translation>Betal renta, eller løys ut no</translation>
    </message>
    <message>
        <source>Sell {count} buildings</source>
        <translation>Sel {count} bygningar</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>Nei, spel vidare</translation>
    </message>
    <message>
        <source>Give up, {name}?</source>
        <translation>Vil du gi opp, {name}?</translation>
    </message>
    <message>
        <source>All you own goes to {heir}.</source>
        <translation>Alt du eig, går til {heir}.</translation>
    </message>
    <message>
        <source>Yes, give up</source>
        <translation>Ja, gi opp</translation>
    </message>
    <message>
        <source>Are you quite sure?</source>
        <translation>Er du heilt sikker?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dette kan du ikkje angre.</translation>
    </message>
    <message>
        <source>{name} is out of the game</source>
        <translation>{name} er ute av spelet</translation>
    </message>
    <message>
        <source>Give up for good</source>
        <translation>Gi opp for godt</translation>
    </message>
    <message>
        <source>Enough for the bill</source>
        <translation>Nok til rekninga</translation>
    </message>
    <message>
        <source>{A_house} costs {cost}. Plus builds one on each.</source>
        <translation>{A_house} kostar {cost}. Pluss byggjer på alle.</translation>
    </message>
    <message>
        <source>Bid at auction</source>
        <translation>By på auksjon</translation>
    </message>
    <message>
        <source>Sell for {amount}</source>
        <translation>Sel for {amount}</translation>
    </message>
    <message>
        <source>The computer plays for {name}.</source>
        <translation>Datamaskina spelar for {name}.</translation>
    </message>
    <message>
        <source>Finish what is going on at the table first.</source>
        <translation>Gjer først ferdig det som skjer på bordet.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Fleire</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Færre</translation>
    </message>
    <message>
        <source>The plan stops here, since the next building is auctioned.</source>
        <translation>Planen stoppar her, for neste bygning går på auksjon.</translation>
    </message>
    <message>
        <source>The bank is running out, so the last building is auctioned.</source>
        <translation>Banken har få att, så siste bygning går på auksjon.</translation>
    </message>
    <message>
        <source>You are {amount} short</source>
        <translation>Du manglar {amount}</translation>
    </message>
    <message>
        <source>Tap a property, here or on the board, to mortgage, redeem or sell.</source>
        <translation>Trykk på ei tomt for å pantsette, løyse ut eller selje.</translation>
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
        <translation>Gjer alt: {amount}</translation>
    </message>
    <message>
        <source>Build and bid</source>
        <translation>Bygg og by</translation>
    </message>
    <message>
        <source>You will have {amount} left</source>
        <translation>Du har {amount} att etterpå</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Sel</translation>
    </message>
    <message>
        <source>Build/sell</source>
        <translation>Bygg/sel</translation>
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
        <translation>Byte</translation>
    </message>
    <message>
        <source>Your offer</source>
        <translation>Ditt forslag</translation>
    </message>
    <message>
        <source>{name} owes {other} {amount}</source>
        <translation>{name} skuldar {other} {amount}</translation>
    </message>
    <message>
        <source>There is nothing to undo. Throws, cards, bills and trades cannot be taken back.</source>
        <translation>Det er ingenting å angre. Kast, kort, rekningar og byte kan ikkje gjerast om.</translation>
    </message>
    <message>
        <source>That money has gone to pay a bill.</source>
        <translation>Dei pengane har gått til å betale ei rekning.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Claim rent</source>
        <translation>Krev leige</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Forslag</translation>
    </message>
    <message>
        <source>Offer the trade to {name}</source>
        <translation>Legg fram bytet for {name}</translation>
    </message>
    <message>
        <source>Keep it for my turn</source>
        <translation>Gøym det til min tur</translation>
    </message>
    <message>
        <source>There is no swap that helps both sides just now.</source>
        <translation>Akkurat no finst det ikkje noko byte som begge tener på.</translation>
    </message>
    <message>
        <source>Give the tablet to {name}</source>
        <translation>Gi nettbrettet til {name}</translation>
    </message>
    <message>
        <source>{sender} has put forward a trade. {name} says yes or no.</source>
        <translation>{sender} har lagt fram eit byte. {name} svarer ja eller nei.</translation>
    </message>
    <message>
        <source>Withdraw the trade</source>
        <translation>Trekk tilbake bytet</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Eg er {name}</translation>
    </message>
    <message>
        <source>Not for sale</source>
        <translation>Ikkje til sals</translation>
    </message>
    <message>
        <source>{count} properties</source>
        <translation>{count} tomter</translation>
    </message>
    <message>
        <source>Give the tablet back to {name}.</source>
        <translation>Gi nettbrettet tilbake til {name}.</translation>
    </message>
    <message>
        <source>The trade is done</source>
        <translation>Bytet er gjort</translation>
    </message>
    <message>
        <source>{name} said no</source>
        <translation>{name} sa nei</translation>
    </message>
    <message>
        <source>Counter-offer</source>
        <translation>Motforslag</translation>
    </message>
    <message>
        <source>A counter-offer from {name}</source>
        <translation>Motforslag frå {name}</translation>
    </message>
    <message>
        <source>Will you trade with {name}?</source>
        <translation>Vil du byte med {name}?</translation>
    </message>
    <message>
        <source>Yes, trade</source>
        <translation>Ja, byt</translation>
    </message>
    <message>
        <source>Will you let {name} off {amount}?</source>
        <translation>Skal {name} få sleppe å betale {amount}?</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nei takk</translation>
    </message>
    <message>
        <source>Say yes or no to the trade first.</source>
        <translation>Svar ja eller nei på bytet først.</translation>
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
        <translation>Kast terningane for å flytte. Ingenting blir kjøpt eller betalt før du trykkjer på knappen.</translation>
    </message>
    <message>
        <source>You are {in_jail}</source>
        <translation>Du er {in_jail}</translation>
    </message>
    <message>
        <source>Throw a double to get out. This is try {count} of {all}. After the last miss you pay {fine}.</source>
        <translation>Kast to like for å kome ut. Dette er forsøk {count} av {all}. Går det ikkje på det siste, betaler du {fine}.</translation>
    </message>
    <message>
        <source>What should {name} do?</source>
        <translation>Kva bør {name} gjere?</translation>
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
        <translation>{lot} er på auksjon. Bodet er {amount}.</translation>
    </message>
    <message>
        <source>{square} costs {price}.</source>
        <translation>{square} kostar {price}.</translation>
    </message>
    <message>
        <source>It would complete a colour group.</source>
        <translation>Tomta gjer ei fargegruppe heil.</translation>
    </message>
    <message>
        <source>This is the last round.</source>
        <translation>Dette er siste omgang.</translation>
    </message>
    <message>
        <source>Just ahead, the rent is up to {amount}.</source>
        <translation>Rett framfor er leiga opptil {amount}.</translation>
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
        <translation>Sel bygningar ved {square}</translation>
    </message>
    <message>
        <source>Make the trade</source>
        <translation>Gjer bytet</translation>
    </message>
    <message>
        <source>Say yes</source>
        <translation>Sei ja</translation>
    </message>
    <message>
        <source>Say no</source>
        <translation>Sei nei</translation>
    </message>
    <message>
        <source>Do not bid</source>
        <translation>Ikkje by</translation>
    </message>
    <message>
        <source>Use the card</source>
        <translation>Bruk kortet</translation>
    </message>
    <message>
        <source>Pay the fine</source>
        <translation>Betal bota</translation>
    </message>
    <message>
        <source>Just throw</source>
        <translation>Berre kast</translation>
    </message>
    <message>
        <source>Keep the money</source>
        <translation>Spar pengane</translation>
    </message>
    <message>
        <source>Do not trade</source>
        <translation>Ikkje byt</translation>
    </message>
    <message>
        <source>{amount} left</source>
        <translation>{amount} att</translation>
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
        <translation>Du fekk to like</translation>
    </message>
    <message>
        <source>Do more, or end your turn</source>
        <translation>Gjer meir, eller avslutt runden</translation>
    </message>
    <message>
        <source>Do more, or throw again</source>
        <translation>Gjer meir, eller kast på nytt</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Avslutt runden</translation>
    </message>
    <message>
        <source>On to the next throw</source>
        <translation>Vidare til neste kast</translation>
    </message>
    <message>
        <source>{square} is for sale for {price}</source>
        <translation>{square} er til sals for {price}</translation>
    </message>
    <message>
        <source>It completes your colour group!</source>
        <translation>Då får du heile fargegruppa!</translation>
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
        <translation>Avslutt utan å kjøpe</translation>
    </message>
    <message>
        <source>Go on without buying</source>
        <translation>Gå vidare utan å kjøpe</translation>
    </message>
    <message>
        <source>The fairy gave you {square}!</source>
        <translation>Feen gav deg {square}!</translation>
    </message>
    <message>
        <source>The fairy paid your rent!</source>
        <translation>Feen betalte leiga di!</translation>
    </message>
    <message>
        <source>No double this time</source>
        <translation>Ikkje to like denne gongen</translation>
    </message>
    <message>
        <source>You ended up {in_jail}</source>
        <translation>Du hamna {in_jail}</translation>
    </message>
    <message>
        <source>The whole colour group is yours!</source>
        <translation>Heile fargegruppa er di!</translation>
    </message>
    <message>
        <source>You own {square}</source>
        <translation>Du eig {square}</translation>
    </message>
    <message>
        <source>Mortgaged, so no rent</source>
        <translation>Pantsett, så inga leige</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Ute</translation>
    </message>
    <message>
        <source>Cash {cash} · properties {properties} · buildings {buildings}</source>
        <translation>Pengar {cash} · tomter {properties} · bygningar {buildings}</translation>
    </message>
    <message>
        <source>{square} (mortgaged)</source>
        <translation>{square} (pantsett)</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Pengar</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Tomter</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bygningar</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vann!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} deler sigeren!</translation>
    </message>
    <message>
        <source>It takes at least two to play.</source>
        <translation>De må vere minst to.</translation>
    </message>
    <message>
        <source>about {count} min</source>
        <translation>ca. {count} min</translation>
    </message>
    <message>
        <source>{edition} is for at most {most} players.</source>
        <translation>{edition} er for høgst {most} spelarar.</translation>
    </message>
    <message>
        <source>The board, row {row}, part {part}. Cut by the marks.</source>
        <translation>Brettet, rad {row}, del {part}. Skjer etter merka.</translation>
    </message>
    <message>
        <source>Pay {amount}</source>
        <translation>Betal {amount}</translation>
    </message>
    <message>
        <source>Mortgaged</source>
        <translation>Pantsett</translation>
    </message>
    <message>
        <source>Rent {amount}</source>
        <translation>Leige {amount}</translation>
    </message>
    <message>
        <source>{lot}. The bank has {count} left.</source>
        <translation>{lot}. Banken har {count} att.</translation>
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
        <translation>Selt!</translation>
    </message>
    <message>
        <source>Not sold</source>
        <translation>Ikkje selt</translation>
    </message>
    <message>
        <source>No bids</source>
        <translation>Ingen bod</translation>
    </message>
    <message>
        <source>No bids yet</source>
        <translation>Ingen bod enno</translation>
    </message>
    <message>
        <source>Mortgaged, interest {amount}</source>
        <translation>Pantsett, rente {amount}</translation>
    </message>
    <message>
        <source>Not in the trade</source>
        <translation>Ikkje med i bytet</translation>
    </message>
    <message>
        <source>Mortgage interest {amount}</source>
        <translation>Rente på pant: {amount}</translation>
    </message>
    <message>
        <source>{name} has only {cash}.</source>
        <translation>{name} har berre {cash}.</translation>
    </message>
    <message>
        <source>Redeem it all, and you can build.</source>
        <translation>Løys ut alt, så kan du byggje.</translation>
    </message>
    <message>
        <source>Double rent. Time to build!</source>
        <translation>Dobbel leige. No kan du byggje!</translation>
    </message>
    <message>
        <source>{name} has the whole colour group!</source>
        <translation>{name} har heile fargegruppa!</translation>
    </message>
    <message>
        <source>{name} has built {what}!</source>
        <translation>{name} har bygd {what}!</translation>
    </message>
    <message>
        <source>It cost {amount}</source>
        <translation>Det kosta {amount}</translation>
    </message>
    <message>
        <source>Sold to {name}!</source>
        <translation>Seld til {name}!</translation>
    </message>
    <message>
        <source>Ouch! {name} pays rent</source>
        <translation>Au! {name} betaler leige</translation>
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
        <translation>Rekninga er stroken!</translation>
    </message>
    <message>
        <source>{deck} for {name}</source>
        <translation>{deck} for {name}</translation>
    </message>
    <message>
        <source>A double gets you out. The fine is {fine}.</source>
        <translation>To like får deg ut. Bota er {fine}.</translation>
    </message>
    <message>
        <source>{square}, worth {amount}</source>
        <translation>{square}, verd {amount}</translation>
    </message>
    <message>
        <source>She pays {amount} in rent to {name}</source>
        <translation>Ho betaler {amount} i leige til {name}</translation>
    </message>
    <message>
        <source>The fairy helps {name}!</source>
        <translation>Feen hjelper {name}!</translation>
    </message>
    <message>
        <source>{name} is richest, with {amount}</source>
        <translation>{name} er rikast, med {amount}</translation>
    </message>
    <message>
        <source>Hint for {name}</source>
        <translation>Tips til {name}</translation>
    </message>
    <message>
        <source>{name} begins</source>
        <translation>{name} byrjar</translation>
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
        <translation>Pengar att</translation>
    </message>
    <message>
        <source>Short by</source>
        <translation>Manglar</translation>
    </message>
    <message>
        <source>{name} can complete a colour group</source>
        <translation>{name} kan få ei heil fargegruppe</translation>
    </message>
    <message>
        <source>{name} can buy {square}</source>
        <translation>{name} kan kjøpe {square}</translation>
    </message>
    <message>
        <source>{name} must pay rent</source>
        <translation>{name} må betale leige</translation>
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
        <translation>{square}: leiga går frå {before} til {after}</translation>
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
        <translation>{name} set saman eit byte</translation>
    </message>
    <message>
        <source>Will {name} say yes?</source>
        <translation>Seier {name} ja?</translation>
    </message>
    <message>
        <source>It settles the bill of {amount}</source>
        <translation>Det gjer opp rekninga på {amount}</translation>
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
        <translation>Til saman {amount}</translation>
    </message>
    <message>
        <source>{name} gets a whole colour group</source>
        <translation>{name} får heile fargegruppa</translation>
    </message>
    <message>
        <source>The amount cannot be less than nothing.</source>
        <translation>Beløpet kan ikkje bli mindre enn null.</translation>
    </message>
    <message>
        <source>The trade settles the bill of {amount}</source>
        <translation>Bytet gjer opp rekninga på {amount}</translation>
    </message>
    <message>
        <source>When the time is up, the game ends and the richest wins.</source>
        <translation>Når tida er ute, er spelet slutt. Den rikaste vinn.</translation>
    </message>
    <message>
        <source>Nobody sits out: the richest wins when someone cannot pay, or after {count} rounds.</source>
        <translation>Ingen må sitje og sjå på: Den rikaste vinn når nokon ikkje kan betale, eller etter {count} omgangar.</translation>
    </message>
    <message>
        <source>The richest wins as soon as someone cannot pay.</source>
        <translation>Den rikaste vinn så snart nokon ikkje kan betale.</translation>
    </message>
    <message>
        <source>The last player left wins.</source>
        <translation>Den siste som er att i spelet, vinn.</translation>
    </message>
    <message>
        <source>Auctions</source>
        <translation>Auksjonar</translation>
    </message>
    <message>
        <source>The fairy</source>
        <translation>Feen</translation>
    </message>
    <message>
        <source>Two properties of one colour each. The richest wins after at most {count} rounds.</source>
        <translation>Alle får to tomter i éi fargegruppe. Den rikaste vinn etter høgst {count} omgangar.</translation>
    </message>
    <message>
        <source>The richest wins after at most {count} rounds.</source>
        <translation>Den rikaste vinn etter høgst {count} omgangar.</translation>
    </message>
    <message>
        <source>The richest wins when two are out, or when only one is left.</source>
        <translation>Den rikaste vinn når to er ute, eller når berre éin er att.</translation>
    </message>
    <message>
        <source>Landing exactly on {start} pays the salary twice.</source>
        <translation>Landar du rett på {start}, får du dobbel løn.</translation>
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
        <translation>Inga</translation>
    </message>
    <message>
        <source>A quick game needs at least {amount} in starting cash.</source>
        <translation>Eit raskt spel krev minst {amount} i startpengar.</translation>
    </message>
    <message>
        <source>That is too much.</source>
        <translation>Det er for mykje.</translation>
    </message>
    <message>
        <source>It must be at least 1.</source>
        <translation>Det må vere minst 1.</translation>
    </message>
    <message>
        <source>2–{most} players</source>
        <translation>2–{most} spelarar</translation>
    </message>
    <message>
        <source>A picture is missing</source>
        <translation>Eit bilete manglar</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Har sagt pass</translation>
    </message>
    <message>
        <source>Won the auction</source>
        <translation>Vann auksjonen</translation>
    </message>
    <message>
        <source>You have the highest bid</source>
        <translation>Du har høgast bod</translation>
    </message>
    <message>
        <source>Highest bid</source>
        <translation>Høgaste bod</translation>
    </message>
    <message>
        <source>Thinking …</source>
        <translation>Tenkjer …</translation>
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
        <translation>Dette er den einaste tomta du kan byggje på.</translation>
    </message>
    <message>
        <source>Change property</source>
        <translation>Byt tomt</translation>
    </message>
    <message>
        <source>cash</source>
        <translation>pengar</translation>
    </message>
    <message>
        <source>Two properties each, paid for at full price</source>
        <translation>To tomter kvar, betalte med full pris</translation>
    </message>
    <message>
        <source>Get the third of your colour, and you can build</source>
        <translation>Skaff den tredje i gruppa, så kan du byggje</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Kven startar?</translation>
    </message>
    <message>
        <source>Throw for everyone</source>
        <translation>Kast for alle</translation>
    </message>
    <message>
        <source>{name} starts</source>
        <translation>{name} startar</translation>
    </message>
    <message>
        <source>Highest bid: {amount}</source>
        <translation>Høgaste bod: {amount}</translation>
    </message>
    <message>
        <source>Everyone must agree first.</source>
        <translation>Alle må vere samde først.</translation>
    </message>
    <message>
        <source>“You have come up, so I will come down a little.”</source>
        <translation>«Du har gått opp, så eg går litt ned.»</translation>
    </message>
    <message>
        <source>“You have not come up, so my price stands.”</source>
        <translation>«Du har ikkje gått opp, så prisen min står.»</translation>
    </message>
    <message>
        <source>“My final price is {give} for {take}.”</source>
        <translation>«Siste pris er {give} for {take}.»</translation>
    </message>
    <message>
        <source>“I would take {give} for {take}.”</source>
        <translation>«Eg kan ta {give} for {take}.»</translation>
    </message>
    <message>
        <source>“With {square} my colour group is whole, and I can build.”</source>
        <translation>«Med {square} får eg heile fargegruppa, og kan byggje.»</translation>
    </message>
    <message>
        <source>“I am collecting the group that {square} belongs to.”</source>
        <translation>«Eg samlar på gruppa som {square} høyrer til.»</translation>
    </message>
    <message>
        <source>“I would like {square} to trade with later.”</source>
        <translation>«Eg vil gjerne ha {square} å byte med seinare.»</translation>
    </message>
    <message>
        <source>“I need the money for a bill.”</source>
        <translation>«Eg treng pengane til ei rekning.»</translation>
    </message>
    <message>
        <source>“The money is of more use to me just now.”</source>
        <translation>«Eg har meir bruk for pengane akkurat no.»</translation>
    </message>
    <message>
        <source>Throw. It is your last try, and a double saves you the fine.</source>
        <translation>Kast. Dette er siste forsøk, og med to like slepp du bota.</translation>
    </message>
    <message>
        <source>Throw. While you are {in_jail}, you cannot land on anyone’s buildings.</source>
        <translation>Kast. Så lenge du er {in_jail}, kan du ikkje lande på bygningane til dei andre.</translation>
    </message>
    <message>
        <source>Throw the dice. You can build and trade afterwards.</source>
        <translation>Kast terningane. Du kan byggje og byte etterpå.</translation>
    </message>
    <message>
        <source>Use the card: waiting gains you nothing now.</source>
        <translation>Bruk kortet: Du tener ingenting på å vente no.</translation>
    </message>
    <message>
        <source>Pay the fine: there is more to gain than to fear on the board.</source>
        <translation>Betal bota: Det er meir å vinne enn å frykte ute på brettet.</translation>
    </message>
    <message>
        <source>Pay the bill: you have the cash for it.</source>
        <translation>Betal rekninga: Du har pengar til det.</translation>
    </message>
    <message>
        <source>Claim your rent before it lapses.</source>
        <translation>Krev leiga før kravet fell bort.</translation>
    </message>
    <message>
        <source>You cannot raise enough. Unless someone will trade, you must give up.</source>
        <translation>Du kan ikkje skaffe nok. Vil ingen byte med deg, må du gi opp.</translation>
    </message>
    <message>
        <source>Wait: there is nothing to gain by acting now.</source>
        <translation>Vent: Du tener ingenting på å gjere noko no.</translation>
    </message>
    <message>
        <source>Build on {square}: that is where your money earns most.</source>
        <translation>Bygg på {square}: Der tener du mest.</translation>
    </message>
    <message>
        <source>Redeem {square}, so that it earns rent again.</source>
        <translation>Løys ut {square}, så får du leige der att.</translation>
    </message>
    <message>
        <source>Sell a building on {square}: that is where you lose least.</source>
        <translation>Sel ein bygning på {square}: Der taper du minst.</translation>
    </message>
    <message>
        <source>Mortgage {square}: that is where you lose least.</source>
        <translation>Pantsett {square}: Der taper du minst.</translation>
    </message>
    <message>
        <source>Mortgage {square}: it earns little, and you have better use for the money.</source>
        <translation>Pantsett {square}: Tomta gir lite, og du har betre bruk for pengane.</translation>
    </message>
    <message>
        <source>You get a whole colour group.</source>
        <translation>Du får ei heil fargegruppe.</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>Du får meir enn du gir.</translation>
    </message>
    <message>
        <source>Offer {name} {give} for {take}. {why}</source>
        <translation>Tilby {name} {give} mot {take}. {why}</translation>
    </message>
    <message>
        <source>Say yes. {why}</source>
        <translation>Sei ja. {why}</translation>
    </message>
    <message>
        <source>Say no: you need the cash.</source>
        <translation>Sei nei: Du treng pengane.</translation>
    </message>
    <message>
        <source>Say no: the other side would get a whole group too cheaply.</source>
        <translation>Sei nei: Den andre får ei heil gruppe for billeg.</translation>
    </message>
    <message>
        <source>Say no: you would give more than you get.</source>
        <translation>Sei nei: Du gir meir enn du får.</translation>
    </message>
    <message>
        <source>Buy it: it makes your colour group whole.</source>
        <translation>Kjøp: Då har du heile fargegruppa.</translation>
    </message>
    <message>
        <source>Put it up for auction: you save your cash, and may get it cheaper.</source>
        <translation>Legg ut på auksjon: Du sparer pengane, og kan få tomta billegare.</translation>
    </message>
    <message>
        <source>Bid {amount}. It is worth about {limit} to you.</source>
        <translation>By {amount}. Tomta er verd om lag {limit} for deg.</translation>
    </message>
    <message>
        <source>Bid {amount}: the bank has few buildings left.</source>
        <translation>By {amount}: Banken har få bygningar att.</translation>
    </message>
    <message>
        <source>Pass: it is not worth more than this to you.</source>
        <translation>Sei pass: Det er ikkje verdt meir for deg.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spelar</translation>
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
        <translation>{name} tenkjer seg om</translation>
    </message>
    <message>
        <source>Short of cash? Take the suggestion, or choose yourself what to sell and mortgage.</source>
        <translation>For lite pengar? Følg forslaget, eller vel sjølv kva du vil selje og pantsette.</translation>
    </message>
    <message>
        <source>If you do not buy it, everyone may bid for it, and so may you.</source>
        <translation>Kjøper du ikkje, kan alle by på tomta, du òg.</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Tur {number}</translation>
    </message>
    <message>
        <source>{square}: cost {spent}, rent {earned}</source>
        <translation>{square}: kosta {spent}, leige {earned}</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Vendepunkt</translation>
    </message>
    <message>
        <source>The start of this turn is saved as {path}</source>
        <translation>Starten av denne turen er lagra som {path}</translation>
    </message>
    <message>
        <source>Cost of getting {out_of_jail}</source>
        <translation>Bot for å kome {out_of_jail}</translation>
    </message>
    <message>
        <source>The card says</source>
        <translation>Kortet seier</translation>
    </message>
    <message>
        <source>{why}: throw of {total} × {rate}</source>
        <translation>{why}: kastet {total} × {rate}</translation>
    </message>
    <message>
        <source>{why}: {rate} × 2, says the card</source>
        <translation>{why}: {rate} × 2, seier kortet</translation>
    </message>
    <message>
        <source>Go forward to {nearest_utility}. Any rent is a new throw times {rate}.</source>
        <translation>Gå fram til {nearest_utility}. Må du betale leige, er ho eit nytt kast gonga med {rate}.</translation>
    </message>
    <message>
        <source>{name} threw no double (try {count} of {all})</source>
        <translation>{name} kasta ikkje to like (forsøk {count} av {all})</translation>
    </message>
    <message>
        <source>The fairy gave {square} to {name}</source>
        <translation>Feen gav {square} til {name}</translation>
    </message>
    <message>
        <source>This is the last round</source>
        <translation>Dette er siste omgang</translation>
    </message>
    <message>
        <source>{name} collected their salary</source>
        <translation>{name} fekk løn</translation>
    </message>
    <message>
        <source>{name} sold a building on {square}</source>
        <translation>{name} selde ein bygning på {square}</translation>
    </message>
    <message>
        <source>{name} sold buildings on {square}</source>
        <translation>{name} selde bygningar på {square}</translation>
    </message>
    <message>
        <source>You have already thrown. End your turn first.</source>
        <translation>Du har alt kasta. Avslutt runden først.</translation>
    </message>
    <message>
        <source>Buy the property or put it up for auction first.</source>
        <translation>Kjøp tomta eller legg ho ut på auksjon først.</translation>
    </message>
    <message>
        <source>You can only build on properties in a colour group.</source>
        <translation>Du kan berre byggje på tomter i ei fargegruppe.</translation>
    </message>
    <message>
        <source>Redeem every property in the colour group before you build.</source>
        <translation>Løys ut alle tomtene i fargegruppa før du byggjer.</translation>
    </message>
    <message>
        <source>Build evenly: another property in the group has fewer buildings.</source>
        <translation>Bygg jamt: ei anna tomt i gruppa har færre bygningar.</translation>
    </message>
    <message>
        <source>Sell evenly: another property in the group has more buildings.</source>
        <translation>Sel jamt: ei anna tomt i gruppa har fleire bygningar.</translation>
    </message>
    <message>
        <source>This property is mortgaged already.</source>
        <translation>Denne tomta er alt pantsett.</translation>
    </message>
    <message>
        <source>This property is not mortgaged.</source>
        <translation>Denne tomta er ikkje pantsett.</translation>
    </message>
    <message>
        <source>Pick a property where you can put this building.</source>
        <translation>Vel ei tomt der du kan setje denne bygningen.</translation>
    </message>
    <message>
        <source>Add at least one property. Money cannot be lent or given away.</source>
        <translation>Ta med minst éi tomt. Pengar kan ikkje lånast ut eller givast bort.</translation>
    </message>
    <message>
        <source>This is the last round already.</source>
        <translation>Dette er alt siste omgang.</translation>
    </message>
    <message>
        <source>Buy properties, build on them and collect rent. The richest player wins when the game ends.</source>
        <translation>Kjøp tomter, bygg på dei og krev inn leige. Den rikaste vinn når spelet er slutt.</translation>
    </message>
    <message>
        <source>Buy properties, build on them and collect rent. The last player left in the game wins.</source>
        <translation>Kjøp tomter, bygg på dei og krev inn leige. Den som er att til slutt, vinn.</translation>
    </message>
    <message>
        <source>The game is for 2–{most} players.</source>
        <translation>Spelet er for 2–{most} spelarar.</translation>
    </message>
    <message>
        <source>Each player is dealt two properties at the start, and pays full price for them.</source>
        <translation>Kvar spelar får utdelt to tomter ved start, og betaler prisen for dei.</translation>
    </message>
    <message>
        <source>Everyone may bid, at any moment, from {amount} and up to the cash they have. You may sell and mortgage meanwhile. A pass is final. When all the others have passed, the highest bidder pays and gets the property.</source>
        <translation>Alle kan by når dei vil, frå {amount} og opp til det dei har av pengar. Du kan selje og pantsette undervegs. Har du sagt pass, er du ute av auksjonen. Når alle andre har sagt pass, betaler den med høgast bod og får tomta.</translation>
    </message>
    <message>
        <source>Each time someone throws a double, she flies on to the next property or {start}.</source>
        <translation>Kvar gong nokon kastar to like, flyg ho vidare til neste tomt eller {start}.</translation>
    </message>
    <message>
        <source>If you land where the fairy is, she pays any rent for you. If nobody owns the property, you get it free.</source>
        <translation>Landar du der feen står, betaler ho leiga for deg. Er tomta ledig, får du tomta gratis.</translation>
    </message>
    <message>
        <source>This is a quick game: it ends when a second player goes out, or when only one is left.</source>
        <translation>Dette er eit raskt spel: Det er slutt når to spelarar er ute, eller når berre éin er att.</translation>
    </message>
    <message>
        <source>If everyone agrees, you can finish the round, stop and count up.</source>
        <translation>Er alle samde, kan de spele ferdig omgangen, stoppe og telje opp.</translation>
    </message>
    <message>
        <source>Your worth is your cash, your properties at their price (half if mortgaged) and your buildings at cost.</source>
        <translation>Formuen din er pengane, tomtene til full pris (halv om dei er pantsette) og det bygningane kosta.</translation>
    </message>
    <message>
        <source>3. End your turn, and pass the dice on.</source>
        <translation>3. Avslutt runden, og send terningane vidare.</translation>
    </message>
    <message>
        <source>3. End your turn. Nothing moves on until you press the button.</source>
        <translation>3. Avslutt runden. Spelet går ikkje vidare før du trykkjer på knappen.</translation>
    </message>
    <message>
        <source>After a double you throw again, once you have ended your turn. Three doubles in a row put you {in_jail}.</source>
        <translation>Kastar du to like, får du kaste igjen når du har avslutta runden. Tredje gongen på rad hamnar du {in_jail}.</translation>
    </message>
    <message>
        <source>You can build when you own a whole colour group and none of it is mortgaged. The property’s card shows the cost.</source>
        <translation>Du kan byggje når du eig ei heil fargegruppe og ingenting i henne er pantsett. Prisen står på kortet til tomta.</translation>
    </message>
    <message>
        <source>If you land on a property that nobody owns, you either buy it or put it up for auction.</source>
        <translation>Landar du på ei ledig tomt, må du anten kjøpe ho eller leggje ho ut på auksjon.</translation>
    </message>
    <message>
        <source>If you land on a property that nobody owns, you may buy it until you end your turn. If not, it stays unsold.</source>
        <translation>Landar du på ei ledig tomt, kan du kjøpe ho heilt til du avsluttar runden. Elles blir ho ståande ledig.</translation>
    </message>
    <message>
        <source>On another player’s property you pay rent. Owning a whole colour group doubles the rent there, as long as the group has no buildings.</source>
        <translation>På tomtene til dei andre betaler du leige. Den som eig ei heil fargegruppe, får dobbel leige der så lenge heile gruppa står utan bygningar.</translation>
    </message>
    <message>
        <source>On another player’s property you pay rent. Owning a whole colour group doubles the rent on each of its properties that has no buildings.</source>
        <translation>På tomtene til dei andre betaler du leige. Den som eig ei heil fargegruppe, får dobbel leige for kvar tomt i gruppa som står utan bygningar.</translation>
    </message>
    <message>
        <source>{Transports}: the rent is {rents}, depending on whether the owner has 1, 2, 3 or 4 of them.</source>
        <translation>{Transports}: Leiga er {rents}, alt etter om eigaren har 1, 2, 3 eller 4 av dei.</translation>
    </message>
    <message>
        <source>{Utilities}: the rent is the throw times {one}, or times {both} if the owner has both.</source>
        <translation>{Utilities}: Leiga er terningkastet gonga med {one}, eller med {both} om eigaren har begge.</translation>
    </message>
    <message>
        <source>Build and sell evenly across the group. No property may be more than {a_house} ahead of the others. After {count} {houses} comes {a_hotel}, at the same cost.</source>
        <translation>Bygg og sel jamt i gruppa. Inga tomt kan liggje meir enn {a_house} føre dei andre. Etter {count} {houses} kjem {a_hotel}, til same pris.</translation>
    </message>
    <message>
        <source>Mortgage a property, and the bank lends you half its price. Any buildings in its colour group must be sold first. A mortgaged property earns no rent.</source>
        <translation>Pantset du ei tomt, får du låne halve prisen av banken. Bygningane i fargegruppa må seljast først. Ei pantsett tomt gir inga leige.</translation>
    </message>
    <message>
        <source>To redeem the property you pay the loan back, plus a tenth in interest.</source>
        <translation>For å løyse ut tomta betaler du tilbake lånet, pluss ein tidel i rente.</translation>
    </message>
    <message>
        <source>Offer properties and money to another player, who says yes or no. Money alone cannot be lent or given away.</source>
        <translation>Legg fram eit byte av tomter og pengar for ein annan spelar, som svarer ja eller nei. Pengar åleine kan ikkje lånast ut eller givast bort.</translation>
    </message>
    <message>
        <source>Properties in a colour group with buildings cannot be traded. A mortgage follows its property.</source>
        <translation>Tomter i ei fargegruppe med bygningar kan ikkje bytast. Pantet følgjer tomta.</translation>
    </message>
    <message>
        <source>An offer that has not been answered is cancelled when the turn ends.</source>
        <translation>Eit byte som ikkje er svart på, fell bort når runden er over.</translation>
    </message>
    <message>
        <source>You end up {in_jail} if you land on “{square}”, draw a card that says so, or throw three doubles in a row.</source>
        <translation>Du hamnar {in_jail} om du landar på «{square}», trekkjer eit kort som seier det, eller kastar like tre gonger på rad.</translation>
    </message>
    <message>
        <source>It costs nothing to land here. When you are sent here, you get no salary on the way.</source>
        <translation>Det kostar ingenting å lande her. Blir du send hit, får du inga løn på vegen.</translation>
    </message>
    <message>
        <source>To get out, throw a double, or use {a_release_card} before you throw. After three tries without a double you pay {fine} and move by the last throw.</source>
        <translation>Du kjem ut ved å kaste to like, eller ved å bruke {a_release_card} før du kastar. Etter tre forsøk utan to like betaler du {fine} og flyttar etter det siste kastet.</translation>
    </message>
    <message>
        <source>If you land on {square}, you pay {amount}.</source>
        <translation>Landar du på {square}, betaler du {amount}.</translation>
    </message>
    <message>
        <source>Whatever you must pay comes as a bill, which waits until you pay it. If you are short, sell or mortgage.</source>
        <translation>Alt du må betale, kjem som ei rekning som ventar til du trykkjer. Har du for lite, må du selje eller pantsette.</translation>
    </message>
    <message>
        <source>If you owe the bank, or give up without a bill, your properties are auctioned one by one.</source>
        <translation>Skuldar du banken, eller gir opp utan rekning, går tomtene dine til auksjon éi for éi.</translation>
    </message>
    <message>
        <source>If you owe the bank, or give up without a bill, your properties go back on sale.</source>
        <translation>Skuldar du banken, eller gir opp utan rekning, blir tomtene dine ledige att.</translation>
    </message>
    <message>
        <source>{square} is a free square. Nothing happens there.</source>
        <translation>{square} er ei fri rute. Der skjer det ingenting.</translation>
    </message>
    <message>
        <source>If you have bought, built, sold, mortgaged, redeemed or ended your turn, you can undo it one step at a time, until the dice are thrown or someone else acts.</source>
        <translation>Har du kjøpt, bygd, selt, pantsett, løyst ut eller avslutta runden, kan du angre eitt steg om gongen, heilt til terningane blir kasta eller nokon andre gjer noko.</translation>
    </message>
    <message>
        <source>Free to visit. If you are sent here, pay the fine, throw a double or use {a_release_card}.</source>
        <translation>Gratis å vere innom. Blir du send hit, må du betale bota, kaste to like eller bruke {a_release_card}.</translation>
    </message>
    <message>
        <source>Free to visit. If you are sent here, get out with a double, with {a_release_card} or by paying {fine} after the third try.</source>
        <translation>Gratis å vere innom. Blir du send hit, kjem du ut med to like, med {a_release_card} eller ved å betale {fine} etter tredje forsøket.</translation>
    </message>
    <message>
        <source>When the time is up, you finish the round and the richest wins.</source>
        <translation>Når tida er ute, spelar de omgangen ferdig. Den rikaste vinn.</translation>
    </message>
    <message>
        <source>Two properties each to start with. The richest wins when two are out, or when only one is left.</source>
        <translation>Alle startar med to tomter. Den rikaste vinn når to er ute, eller når berre éin er att.</translation>
    </message>
    <message>
        <source>End your turn, and keep about {amount} for rent.</source>
        <translation>Avslutt runden, og spar om lag {amount} til leige.</translation>
    </message>
    <message>
        <source>Buy it: properties earn rent and are good to trade with.</source>
        <translation>Kjøp: Tomter gir leige og er gode å byte med.</translation>
    </message>
    <message>
        <source>Pass, and keep about {amount} for rent.</source>
        <translation>Sei pass, og spar om lag {amount} til leige.</translation>
    </message>
    <message>
        <source>Where the fairy stands, she pays your rent, and a property that is for sale is free.</source>
        <translation>Der feen står, betaler ho leiga for deg, og ei ledig tomt får du gratis.</translation>
    </message>
    <message>
        <source>Tap the dice to move. Buy properties and collect rent, and you may end up the richest.</source>
        <translation>Trykk på terningane for å flytte. Kjøp tomter og krev inn leige, så kan du bli rikast.</translation>
    </message>
    <message>
        <source>The fairy flies on when someone throws a double. Land where she is, for luck!</source>
        <translation>Feen flyg vidare når nokon får to like. Landar du der ho står, har du flaks!</translation>
    </message>
    <message>
        <source>Not your turn? Tap your own nameplate before the throw to build or trade.</source>
        <translation>Ikkje din tur? Trykk på namneskiltet ditt før kastet for å byggje eller byte.</translation>
    </message>
    <message>
        <source>Pay the bill with the yellow button. The game waits until you have paid.</source>
        <translation>Du betaler rekninga med den gule knappen. Spelet ventar til du har betalt.</translation>
    </message>
    <message>
        <source>If you buy it, others pay you rent when they land here. Try to collect a whole colour group.</source>
        <translation>Kjøper du, må dei andre betale deg leige når dei landar her. Prøv å samle ei heil fargegruppe.</translation>
    </message>
    <message>
        <source>End your turn when you are done. Pressed the wrong thing? Undo takes it back.</source>
        <translation>Avslutt runden når du er ferdig. Trykte du feil? «Angre» tek det tilbake.</translation>
    </message>
    <message>
        <source>You own a whole colour group! Build there, and the rent rises steeply.</source>
        <translation>Du eig ei heil fargegruppe! Bygg der, så stig leiga kraftig.</translation>
    </message>
    <message>
        <source>Someone has the last property in your colour group. Offer them a trade.</source>
        <translation>Nokon har den siste tomta i fargegruppa di. Legg fram eit byte.</translation>
    </message>
    <message>
        <source>Tap a square to see what it costs, or a nameplate to see what that player owns.</source>
        <translation>Trykk på ei rute for å sjå kva ho kostar, eller på eit namneskilt for å sjå kva spelaren eig.</translation>
    </message>
    <message>
        <source>The light bulb marks a good move. Tap Hint to see why.</source>
        <translation>Lyspæra viser eit godt trekk. Trykk på «Tips» for å sjå kvifor.</translation>
    </message>
    <message>
        <source>Make that trade</source>
        <translation>Byt slik</translation>
    </message>
    <message>
        <source>Another price</source>
        <translation>Annan pris</translation>
    </message>
    <message>
        <source>{name} has the whole group of {square}</source>
        <translation>{name} har heile gruppa med {square}</translation>
    </message>
    <message>
        <source>{names} traded, and both got a whole group</source>
        <translation>{names} bytte, og fekk kvar si heile gruppe</translation>
    </message>
    <message>
        <source>{name} got a whole group from {other}</source>
        <translation>{name} bytte til seg ei heil gruppe frå {other}</translation>
    </message>
    <message>
        <source>{name} got {goods} from {other}</source>
        <translation>{name} bytte til seg {goods} frå {other}</translation>
    </message>
    <message>
        <source>{name} built {what} by {square}</source>
        <translation>{name} bygde {what} ved {square}</translation>
    </message>
    <message>
        <source>The rest of the group is for sale</source>
        <translation>Resten av gruppa er til sals</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>The rest has {count} owners</source>
        <translation>Resten har {count} eigarar</translation>
    </message>
    <message>
        <source>The rest: {names}</source>
        <translation>Resten: {names}</translation>
    </message>
    <message>
        <source>No properties yet</source>
        <translation>Ingen tomter enno</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Nullstill</translation>
    </message>
    <message>
        <source>{name}, tap the dice.</source>
        <translation>{name}, trykk på terningane.</translation>
    </message>
    <message>
        <source>{name}, you are {in_jail}. Tap the dice, and try for two of a kind.</source>
        <translation>{name}, du er {in_jail}. Trykk på terningane, og prøv å få to like.</translation>
    </message>
    <message>
        <source>{name}, you are {in_jail}. Tap the yellow button to use your card.</source>
        <translation>{name}, du er {in_jail}. Trykk på den gule knappen for å bruke kortet ditt.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vidare</translation>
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
        <translation>Du har ikkje råd til {square}. Trykk på den mørke knappen.</translation>
    </message>
    <message>
        <source>Will you buy, {name}?</source>
        <translation>Vil du kjøpe, {name}?</translation>
    </message>
    <message>
        <source>{square} costs {price}. Tap the yellow button to buy it, or the dark one if not.</source>
        <translation>{square} kostar {price}. Trykk på den gule knappen for å kjøpe, eller på den mørke for å la vere.</translation>
    </message>
    <message>
        <source>The last one you need!</source>
        <translation>Den siste du manglar!</translation>
    </message>
    <message>
        <source>Tap the dark button to go on.</source>
        <translation>Trykk på den mørke knappen for å gå vidare.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bygg</translation>
    </message>
    <message>
        <source>Redeem</source>
        <translation>Løys ut</translation>
    </message>
    <message>
        <source>Will you build, {name}?</source>
        <translation>Vil du byggje, {name}?</translation>
    </message>
    <message>
        <source>You can build for {cost}. Tap the yellow button, or the dark one if not.</source>
        <translation>Du kan byggje for {cost}. Trykk på den gule knappen, eller på den mørke for å la vere.</translation>
    </message>
    <message>
        <source>Will you redeem, {name}?</source>
        <translation>Vil du løyse ut, {name}?</translation>
    </message>
    <message>
        <source>You can redeem for {cost}. Tap the yellow button, or the dark one if not.</source>
        <translation>Du kan løyse ut for {cost}. Trykk på den gule knappen, eller på den mørke for å la vere.</translation>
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
        <translation>For lite pengar, {name}</translation>
    </message>
    <message>
        <source>Get cash</source>
        <translation>Skaff pengar</translation>
    </message>
    <message>
        <source>You have too little money. Tap the yellow button, and the bank gives you more for these.</source>
        <translation>Du har for lite pengar. Trykk på den gule knappen, så får du meir av banken for desse.</translation>
    </message>
    <message>
        <source>Ask nicely</source>
        <translation>Spør fint</translation>
    </message>
    <message>
        <source>Tap the heart to ask to be let off.</source>
        <translation>Trykk på hjartet for å spørje om å sleppe.</translation>
    </message>
    <message>
        <source>Tap the flag, and everyone counts up.</source>
        <translation>Trykk på flagget, så tel alle opp.</translation>
    </message>
    <message>
        <source>Tap the flag to give up.</source>
        <translation>Trykk på flagget for å gi opp.</translation>
    </message>
    <message>
        <source>This is more than you can pay. Well played!</source>
        <translation>Dette er meir enn du kan betale. Godt spela!</translation>
    </message>
    <message>
        <source>Tap the yellow button.</source>
        <translation>Trykk på den gule knappen.</translation>
    </message>
    <message>
        <source>Tap the arrow.</source>
        <translation>Trykk på pila.</translation>
    </message>
    <message>
        <source>{sender} will give you {gets} for {gives}.</source>
        <translation>{sender} vil gi deg {gets} for {gives}.</translation>
    </message>
    <message>
        <source>That is a bad trade for you.</source>
        <translation>Det er eit dårleg byte for deg.</translation>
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
        <translation>Trykk på den grøne haken for ja, eller på det raude krysset for nei.</translation>
    </message>
    <message>
        <source>Let {name} off?</source>
        <translation>Skal {name} få sleppe?</translation>
    </message>
    <message>
        <source>Swap with {name}?</source>
        <translation>Vil du byte med {name}?</translation>
    </message>
    <message>
        <source>The whole group</source>
        <translation>Heile gruppa</translation>
    </message>
    <message>
        <source>Has {count} of {all}</source>
        <translation>Har {count} av {all}</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>Til sals</translation>
    </message>
    <message>
        <source>redeem {amount}</source>
        <translation>løys ut: {amount}</translation>
    </message>
    <message>
        <source>To be mortgaged</source>
        <translation>Blir pantsett</translation>
    </message>
    <message>
        <source>no rent</source>
        <translation>inga leige</translation>
    </message>
    <message>
        <source>New rent</source>
        <translation>Ny leige</translation>
    </message>
    <message>
        <source>now {amount}</source>
        <translation>no {amount}</translation>
    </message>
    <message>
        <source>mortgage +{amount}</source>
        <translation>pant gir +{amount}</translation>
    </message>
    <message>
        <source>Who gains most?</source>
        <translation>Kven tener mest?</translation>
    </message>
    <message>
        <source>Careful! Bad for {name}</source>
        <translation>Pass på! Dårleg for {name}</translation>
    </message>
    <message>
        <source>An even trade</source>
        <translation>Eit jamt byte</translation>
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
        <translation>Gullgruva</translation>
    </message>
    <message>
        <source>Got {amount} in rent</source>
        <translation>Fekk {amount} i leige</translation>
    </message>
    <message>
        <source>Master builder</source>
        <translation>Byggmeister</translation>
    </message>
    <message>
        <source>Built for {amount}</source>
        <translation>Bygde for {amount}</translation>
    </message>
    <message>
        <source>Deal maker</source>
        <translation>Forhandlaren</translation>
    </message>
    <message>
        <source>Trades made: {count}</source>
        <translation>Var med på {count} byte</translation>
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
        <translation>Samlaren</translation>
    </message>
    <message>
        <source>Properties bought: {count}</source>
        <translation>Tomter kjøpte: {count}</translation>
    </message>
    <message>
        <source>Patient soul</source>
        <translation>Tolmodprisen</translation>
    </message>
    <message>
        <source>Turns {in_jail}: {count}</source>
        <translation>Turar {in_jail}: {count}</translation>
    </message>
    <message>
        <source>Hard worker</source>
        <translation>Arbeidsjernet</translation>
    </message>
    <message>
        <source>Earned {amount} in salary</source>
        <translation>Tente {amount} i løn</translation>
    </message>
    <message>
        <source>Welcome guest</source>
        <translation>Stamgjesten</translation>
    </message>
    <message>
        <source>Paid {amount} in rent</source>
        <translation>Betalte {amount} i leige</translation>
    </message>
    <message>
        <source>Adventurer</source>
        <translation>Eventyraren</translation>
    </message>
    <message>
        <source>Cards drawn: {count}</source>
        <translation>Trekte {count} kort</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Godt selskap</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Takk for spelet!</translation>
    </message>
    <message>
        <source>{name} got {goods}</source>
        <translation>{name} fekk {goods}</translation>
    </message>
    <message>
        <source>{name} paid {other}</source>
        <translation>{name} betalte til {other}</translation>
    </message>
    <message>
        <source>Print at full size, on one side. Cut out the six parts of the board, and tape them together on the back.</source>
        <translation>Skriv ut i full storleik, på éi side av arket. Skjer ut dei seks delane av brettet, og teip dei saman på baksida.</translation>
    </message>
    <message>
        <source>You need two dice. Shuffle each deck of cards, and let one of you look after the bank.</source>
        <translation>De treng to terningar. Stokk kvar kortstokk, og lat ein av dykk passe banken.</translation>
    </message>
    <message>
        <source>Round amounts up to a whole {amount}.</source>
        <translation>Rund beløp opp til heile {amount}.</translation>
    </message>
    <message>
        <source>Before you play</source>
        <translation>Før de spelar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglar</translation>
    </message>
    <message>
        <source>sold buildings</source>
        <translation>selde bygningar</translation>
    </message>
    <message>
        <source>mortgaged {what}</source>
        <translation>pantsette {what}</translation>
    </message>
    <message>
        <source>redeemed {what}</source>
        <translation>løyste ut {what}</translation>
    </message>
    <message>
        <source>built {what}</source>
        <translation>bygde {what}</translation>
    </message>
    <message>
        <source>+{amount} for each who starts before</source>
        <translation>+{amount} for kvar som byrjar før</translation>
    </message>
    <message>
        <source>+{amount} for starting later</source>
        <translation>+{amount} for å byrje seinare</translation>
    </message>
    <message>
        <source>+{amount} as a helping hand</source>
        <translation>+{amount} i hjelpande hand</translation>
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
        <translation>{name}, vil du by {amount}? Trykk på handa for ja, eller på krysset for nei.</translation>
    </message>
    <message>
        <source>Cash, properties and buildings all count. The richest wins.</source>
        <translation>Pengar, tomter og bygningar tel med. Den rikaste vinn.</translation>
    </message>
    <message>
        <source>Your dice were about as lucky as most.</source>
        <translation>Du hadde om lag vanleg flaks med terningane.</translation>
    </message>
    <message>
        <source>Your dice were very lucky.</source>
        <translation>Du hadde stor flaks med terningane.</translation>
    </message>
    <message>
        <source>Your dice were lucky.</source>
        <translation>Du hadde flaks med terningane.</translation>
    </message>
    <message>
        <source>They left you about {amount} better off than average throws.</source>
        <translation>Dei gav deg om lag {amount} meir enn vanlege kast.</translation>
    </message>
    <message>
        <source>Your dice were very unlucky.</source>
        <translation>Du hadde stor uflaks med terningane.</translation>
    </message>
    <message>
        <source>Your dice were unlucky.</source>
        <translation>Du hadde uflaks med terningane.</translation>
    </message>
    <message>
        <source>They cost you about {amount} more than average throws.</source>
        <translation>Dei kosta deg om lag {amount} meir enn vanlege kast.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Godt gjort!</translation>
    </message>
    <message>
        <source>In a real game, the Hint button always has advice for you.</source>
        <translation>I eit vanleg spel har «Tips» alltid eit råd til deg.</translation>
    </message>
    <message>
        <source>That is how it is done. Tap Continue.</source>
        <translation>Slik gjer ein det. Trykk «Hald fram».</translation>
    </message>
    <message>
        <source>That can wait. Follow the yellow card, or tap Skip.</source>
        <translation>Det kan vente. Følg det gule kortet, eller trykk «Hopp over».</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
    </message>
    <message>
        <source>Buy, build and trade until you are the richest. You are ready for a real game.</source>
        <translation>Kjøp, bygg og byt til du er rikast. Du er klar for eit vanleg spel.</translation>
    </message>
    <message>
        <source>Now you know the game!</source>
        <translation>No kan du spelet!</translation>
    </message>
    <message>
        <source>Playing other choices out…</source>
        <translation>Prøver andre val …</translation>
    </message>
    <message>
        <source>No decision stands out as a mistake. Other choices would have done about as well.</source>
        <translation>Ingen av vala skil seg ut som ein feil. Andre val hadde gått om lag like bra.</translation>
    </message>
    <message>
        <source>Turn {number}: “{choice}”</source>
        <translation>Tur {number}: «{choice}»</translation>
    </message>
    <message>
        <source>That wins {played} games in 100. “{choice}” wins {better}.</source>
        <translation>Det vinn {played} av 100 spel. «{choice}» vinn {better}.</translation>
    </message>
    <message>
        <source>Play {letter}</source>
        <translation>Spel {letter}</translation>
    </message>
    <message>
        <source>Play on from {letter}</source>
        <translation>Spel vidare frå {letter}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Count hands</source>
        <translation>Tel hender</translation>
    </message>
    <message>
        <source>Play them out</source>
        <translation>Spel dei ut</translation>
    </message>
    <message>
        <source>Playing the choices out…</source>
        <translation>Spelar ut vala …</translation>
    </message>
    <message>
        <source>Well chosen!</source>
        <translation>Godt valt!</translation>
    </message>
    <message>
        <source>{letters} are about even</source>
        <translation>{letters} er om lag like bra</translation>
    </message>
    <message>
        <source>{letter} wins more often</source>
        <translation>{letter} vinn oftare</translation>
    </message>
    <message>
        <source>In the game you chose {letter}.</source>
        <translation>I spelet valde du {letter}.</translation>
    </message>
    <message>
        <source>Wins in {count} games</source>
        <translation>Sigrar på {count} spel</translation>
    </message>
    <message>
        <source>Rounds left: {count}</source>
        <translation>Omgangar att: {count}</translation>
    </message>
    <message>
        <source>Pupils’ sheet</source>
        <translation>Elevark</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stillinga</translation>
    </message>
    <message>
        <source>Worth over time</source>
        <translation>Formue over tid</translation>
    </message>
    <message>
        <source>No buildings</source>
        <translation>Ingen bygningar</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Sum</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Kasta</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Venta</translation>
    </message>
    <message>
        <source>Chance in per cent</source>
        <translation>Sannsyn i prosent</translation>
    </message>
    <message>
        <source>Throws: {count}. The marks show the odds.</source>
        <translation>{count} kast. Merka viser kva ein kan vente.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Rute</translation>
    </message>
    <message>
        <source>Ways of 36</source>
        <translation>Måtar av 36</translation>
    </message>
    <message>
        <source>The next throw from {square}</source>
        <translation>Neste kast frå {square}</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Where throws end most often</source>
        <translation>Der kasta oftast endar</translation>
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
        <translation>Snittleige</translation>
    </message>
    <message>
        <source>Visits needed</source>
        <translation>Besøk som trengst</translation>
    </message>
    <message>
        <source>{sum}, so {count} visits</source>
        <translation>{sum} gir {count} besøk</translation>
    </message>
    <message>
        <source>Visits that pay for a group with {buildings} on each</source>
        <translation>Besøk som betaler ei gruppe med {buildings} på kvar tomt</translation>
    </message>
    <message>
        <source>Visits that pay for a group with no buildings</source>
        <translation>Besøk som betaler ei gruppe utan bygningar</translation>
    </message>
    <message>
        <source>Tap a property to give it to {name}, or to take it back.</source>
        <translation>Trykk på ei tomt for å gi henne til {name}, eller ta henne tilbake.</translation>
    </message>
    <message>
        <source>Tap a property to build one more there.</source>
        <translation>Trykk på ei tomt for å byggje eitt til der.</translation>
    </message>
    <message>
        <source>Tap a property to mortgage or redeem it.</source>
        <translation>Trykk på ei tomt for å pantsette eller løyse ut.</translation>
    </message>
    <message>
        <source>Tap the square where {name} stands.</source>
        <translation>Trykk på ruta der {name} står.</translation>
    </message>
    <message>
        <source>{square} cannot be owned.</source>
        <translation>Ingen kan eige {square}.</translation>
    </message>
    <message>
        <source>Give {square} an owner first.</source>
        <translation>Gi {square} ein eigar først.</translation>
    </message>
    <message>
        <source>Nothing can be built on {square}.</source>
        <translation>Ein kan ikkje byggje på {square}.</translation>
    </message>
    <message>
        <source>A frozen picture</source>
        <translation>Eit frose bilete</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Spelet</translation>
    </message>
    <message>
        <source>There is nothing to choose between just now. Ask when someone can buy, build, bid or trade.</source>
        <translation>Det er ikkje noko å velje mellom no. Spør når nokon kan kjøpe, byggje, by eller byte.</translation>
    </message>
    <message>
        <source>The backs of the properties. Cut them out, and glue them on.</source>
        <translation>Baksidene til tomtene. Klipp dei ut, og lim dei på.</translation>
    </message>
    <message>
        <source>A walk round the board</source>
        <translation>Ein tur rundt brettet</translation>
    </message>
    <message>
        <source>Made by {names}</source>
        <translation>Laga av {names}</translation>
    </message>
</context>
</TS>
