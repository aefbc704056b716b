<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="fr_FR">
<context>
    <name>AdultCode</name>
    <message>
        <source>ce n’est pas le bon code</source>
        <translation>that is not the right code</translation>
    </message>
    <message>
        <source>le code doit avoir de %1 à %2 caractères</source>
        <translation>the code must have %1 to %2 characters</translation>
    </message>
    <message>
        <source>les deux codes sont différents</source>
        <translation>the two codes differ</translation>
    </message>
    <message>
        <source>vous n’avez pas le droit de supprimer ce fichier</source>
        <translation>you are not allowed to delete this file</translation>
    </message>
</context>
<context>
    <name>AdultDialog</name>
    <message>
        <source>Code adulte</source>
        <translation>Adult code</translation>
    </message>
    <message>
        <source>Pour retirer un code oublié, supprimez le fichier «&#xa0;%1&#xa0;». Rien d’autre n’est perdu.</source>
        <translation>To remove a forgotten code, delete the file “%1”. Nothing else is lost.</translation>
    </message>
    <message>
        <source>Enregistrer</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Nouveau code</source>
        <translation>New code</translation>
    </message>
    <message>
        <source>Le même, encore une fois</source>
        <translation>The same, once more</translation>
    </message>
    <message>
        <source>Le code adulte est enregistré.</source>
        <translation>The adult code is saved.</translation>
    </message>
    <message>
        <source>Retirer le code</source>
        <translation>Remove the code</translation>
    </message>
    <message>
        <source>Il n’y a plus de code adulte.</source>
        <translation>There is no adult code any more.</translation>
    </message>
    <message>
        <source>Continuer</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Demandez à un adulte de taper son code.</source>
        <translation>Ask an adult to type their code.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Code oublié&#xa0;?</source>
        <translation>Forgot the code?</translation>
    </message>
    <message>
        <source>Ce code sera demandé pour entrer dans l’espace adultes, supprimer ou importer. Il évite les maladresses, mais n’arrête pas un élève décidé.</source>
        <translation>This code will be asked for to enter the adults’ area, to delete or to import. It prevents slips, but does not stop a determined pupil.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>ce n’est pas un cartable de Récré</source>
        <translation>this is not a Récré schoolbag</translation>
    </message>
    <message>
        <source>ce cartable vient d’une version plus récente de Récré</source>
        <translation>this schoolbag comes from a newer version of Récré</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» désigne un endroit hors du cartable</source>
        <translation>“%1” points outside the schoolbag</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» n’a pas sa place dans un cartable</source>
        <translation>“%1” does not belong in a schoolbag</translation>
    </message>
    <message>
        <source>une fois décompressé, le cartable dépasse la limite de %1 Mo</source>
        <translation>once unpacked, the schoolbag is over the limit of %1 MB</translation>
    </message>
    <message>
        <source>le cartable dépasse la limite de %1 paquets ou niveaux</source>
        <translation>the schoolbag is over the limit of %1 decks or levels</translation>
    </message>
    <message>
        <source>cette photo est abîmée</source>
        <translation>this photo is damaged</translation>
    </message>
    <message>
        <source>dans «&#xa0;%1&#xa0;», %2</source>
        <translation>in “%1”, %2</translation>
    </message>
    <message>
        <source>le fichier est vide</source>
        <translation>the file is empty</translation>
    </message>
    <message>
        <source>le fichier dépasse la limite de %1 Mo</source>
        <translation>the file is over the limit of %1 MB</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Ouvre ce jeu&#xa0;: %1.</source>
        <translation>Opens that game: %1.</translation>
    </message>
    <message>
        <source>JEU</source>
        <translation>GAME</translation>
    </message>
    <message>
        <source>Ouvre la partie qui a ce code.</source>
        <translation>Opens the game that has this code.</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CODE</translation>
    </message>
    <message>
        <source>FICHIER</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>[FICHIER]</source>
        <translation>[FILE]</translation>
    </message>
    <message>
        <source>Le jeu «&#xa0;%1&#xa0;» n’existe pas&#xa0;: choisissez parmi %2.</source>
        <translation>There is no game called “%1”: choose from %2.</translation>
    </message>
    <message>
        <source>Indiquez un seul fichier, ou un code.</source>
        <translation>Give one file only, or a code.</translation>
    </message>
    <message>
        <source>ce code est celui d’une partie de %1</source>
        <translation>this code is for a game of %1</translation>
    </message>
    <message>
        <source>aucun écran n’est disponible&#xa0;; recre-cli fonctionne sans écran</source>
        <translation>no display is available; recre-cli works without one</translation>
    </message>
    <message>
        <source>Des jeux pour la famille et la classe.</source>
        <translation>Games for families and classes.</translation>
    </message>
    <message>
        <source>Garde les profils et les parties dans ce dossier.</source>
        <translation>Keeps profiles and games in this folder.</translation>
    </message>
    <message>
        <source>DOSSIER</source>
        <translation>FOLDER</translation>
    </message>
    <message>
        <source>--data attend un dossier.</source>
        <translation>--data expects a folder.</translation>
    </message>
    <message>
        <source>Un niveau de Snake (.json), une partie enregistrée (.recre), un cartable, une liste de paires, une photo ou un dossier de photos.</source>
        <translation>A Snake level (.json), a saved game (.recre), a schoolbag (.cartable), a list of pairs, a photo or a folder of photos.</translation>
    </message>
</context>
<context>
    <name>Boosts</name>
    <message>
        <source>un coup de pouce ne se donne que dans une partie à plusieurs</source>
        <translation>a boost is only given in a game for several</translation>
    </message>
    <message>
        <source>un coup de pouce est donné à une place vide</source>
        <translation>a boost is given to an empty seat</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» attend des numéros de place, de 0 à %2</source>
        <translation>“%1” takes seat numbers, from 0 to %2</translation>
    </message>
    <message>
        <source>avec coup de pouce</source>
        <translation>with a boost</translation>
    </message>
</context>
<context>
    <name>BotLevel</name>
    <message>
        <source>facile</source>
        <translation>easy</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>difficile</source>
        <translation>hard</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>expert</translation>
    </message>
</context>
<context>
    <name>CardSheets</name>
    <message numerus="yes">
        <source>%n cartes</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feuilles A4.</source>
        <translation>
            <numerusform>%n sheet of A4.</numerusform>
            <numerusform>%n sheets of A4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paires sont laissées de côté&#xa0;: leur photo n’est pas sur cet ordinateur.</source>
        <translation>
            <numerusform>%n pair is left out: its photo is not on this computer.</numerusform>
            <numerusform>%n pairs are left out: their photos are not on this computer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Imprimez en recto verso, bord long, à 100&#xa0;%. Un papier épais ne laisse pas voir au travers.</source>
        <translation>Print on both sides, long edge, at 100%. Thick paper does not show through.</translation>
    </message>
    <message>
        <source>%1 · feuille %2 sur %3</source>
        <translation>%1 · sheet %2 of %3</translation>
    </message>
</context>
<context>
    <name>Cartable</name>
    <message numerus="yes">
        <source>Et %n autres remarques.</source>
        <translation>
            <numerusform>And %n more note.</numerusform>
            <numerusform>And %n more notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Une partie du cartable est déjà ajoutée&#xa0;: ouvrez-le de nouveau pour ajouter le reste</source>
        <translation>%1. Part of the schoolbag is already added: open it again to add the rest</translation>
    </message>
</context>
<context>
    <name>Cartables</name>
    <message>
        <source>impossible de lire les données de «&#xa0;%1&#xa0;»&#xa0;: %2</source>
        <translation>cannot read the data in “%1”: %2</translation>
    </message>
    <message>
        <source>Ce cartable est vide.</source>
        <translation>This schoolbag is empty.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» emporte %2.</source>
        <translation>“%1” carries %2.</translation>
    </message>
    <message>
        <source>impossible d’ajouter le cartable à «&#xa0;%1&#xa0;»&#xa0;: %2</source>
        <translation>cannot add the schoolbag to “%1”: %2</translation>
    </message>
    <message>
        <source>Ce qui a été supprimé ici n’est pas revenu (%1)&#xa0;: --restore le récupère.</source>
        <translation>What was deleted here has not come back (%1): --restore brings it back.</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>le jeu «&#xa0;%1&#xa0;» n’existe pas</source>
        <translation>there is no game called “%1”</translation>
    </message>
</context>
<context>
    <name>CheckDeck</name>
    <message>
        <source>--columns attend deux numéros à partir de 1, comme 2,3.</source>
        <translation>--columns takes two numbers from 1, such as 2,3.</translation>
    </message>
    <message>
        <source>Un séparateur tient sur une ligne.</source>
        <translation>A separator must fit on one line.</translation>
    </message>
    <message>
        <source>L’encodage «&#xa0;%1&#xa0;» est inconnu. Essayez UTF-8, windows-1252 ou macintosh.</source>
        <translation>The encoding “%1” is unknown. Try UTF-8, windows-1252 or macintosh.</translation>
    </message>
    <message>
        <source>--header attend yes ou no.</source>
        <translation>--header takes yes or no.</translation>
    </message>
    <message>
        <source>Pour check-deck&#xa0;: les deux colonnes des cartes, à partir de 1.</source>
        <translation>For check-deck: the two columns of the cards, from 1.</translation>
    </message>
    <message>
        <source>TEXTE</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>Pour check-deck&#xa0;: l’encodage, par son nom IANA.</source>
        <translation>For check-deck: the encoding, by its IANA name.</translation>
    </message>
    <message>
        <source>NOM</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Pour check-deck&#xa0;: si la première ligne est un en-tête.</source>
        <translation>For check-deck: whether the first row is a header.</translation>
    </message>
    <message>
        <source>check-deck attend un seul fichier.</source>
        <translation>check-deck takes one file.</translation>
    </message>
    <message>
        <source>--sheet attend un numéro à partir de 1.</source>
        <translation>--sheet expects a number from 1.</translation>
    </message>
    <message>
        <source>Pour check-deck&#xa0;: ce qui sépare les colonnes, ou tab, ou space.</source>
        <translation>For check-deck: what separates the columns, or tab, or space.</translation>
    </message>
    <message>
        <source>Pour check-deck, check-names et enrol&#xa0;: la feuille ou le tableau à lire, à partir de 1.</source>
        <translation>For check-deck, check-names and enrol: the sheet or table to read, from 1.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>La ligne %1 n’a pas de nom&#xa0;: elle est ignorée.</source>
        <translation>Line %1 has no name, and is left out.</translation>
    </message>
    <message>
        <source>la liste dépasse la limite de %1 noms</source>
        <translation>the list is over the limit of %1 names</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» revient dans la liste&#xa0;: ce sera un autre profil, numéroté.</source>
        <translation>“%1” is in the list again: it will be another, numbered profile.</translation>
    </message>
    <message>
        <source>Les noms sont lus dans la colonne %1.</source>
        <translation>The names are read from column %1.</translation>
    </message>
    <message>
        <source>Les noms commencent après l’en-tête de la ligne %1.</source>
        <translation>The names start after the header on line %1.</translation>
    </message>
    <message>
        <source>la liste ne contient aucun nom</source>
        <translation>the list holds no name</translation>
    </message>
    <message numerus="yes">
        <source>La liste cite %n classes&#xa0;: tous ses élèves iront dans la même.</source>
        <translation>
            <numerusform>The list names %n class: all its pupils will go in the same one.</numerusform>
            <numerusform>The list names %n classes: all its pupils will go in the same one.</numerusform>
        </translation>
    </message>
    <message>
        <source>Les prénoms sont lus dans la colonne %1, et les noms dans la colonne %2.</source>
        <translation>First names are read from column %1, and family names from column %2.</translation>
    </message>
    <message>
        <source>Le fichier est lu en Windows-1252&#xa0;: vérifiez les accents.</source>
        <translation>The file is read as Windows-1252: check the accents.</translation>
    </message>
    <message>
        <source>La liste a une ligne par responsable&#xa0;: chaque élève n’est pris qu’une fois.</source>
        <translation>The list has a row for each parent: each pupil is taken only once.</translation>
    </message>
    <message>
        <source>D’autres colonnes ont le même en-tête&#xa0;: leurs noms ne sont pas lus.</source>
        <translation>Other columns have the same heading: their names are not read.</translation>
    </message>
    <message>
        <source>Les noms sont pris dans «&#xa0;%1&#xa0;»&#xa0;; le fichier a d’autres feuilles ou tableaux.</source>
        <translation>The names are taken from “%1”; the file has other sheets or tables.</translation>
    </message>
</context>
<context>
    <name>ClassPrintout</name>
    <message numerus="yes">
        <source>%n paires jamais posées ne sont pas imprimées.</source>
        <translation>
            <numerusform>%n pair that was never asked is not printed.</numerusform>
            <numerusform>%n pairs that were never asked are not printed.</numerusform>
        </translation>
    </message>
    <message>
        <source>État</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Attendu</source>
        <translation>Expected</translation>
    </message>
    <message>
        <source>Répondu</source>
        <translation>Answered</translation>
    </message>
    <message>
        <source>qui sait tout le paquet «&#xa0;%1&#xa0;»</source>
        <translation>who knows the whole deck “%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n paires sues</source>
        <translation>
            <numerusform>%n pair known</numerusform>
            <numerusform>%n pairs known</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassTexts</name>
    <message>
        <source>%1, à l’envers</source>
        <translation>%1, backward</translation>
    </message>
    <message>
        <source>Ce jour-là, personne n’avait encore fini de quiz sur ce paquet.</source>
        <translation>By that day, nobody had finished a quiz on this deck.</translation>
    </message>
    <message>
        <source>Personne n’a encore fini de quiz sur ce paquet.</source>
        <translation>Nobody has finished a quiz on this deck yet.</translation>
    </message>
    <message>
        <source>Aucune paire n’est à revoir.</source>
        <translation>No pair needs reviewing.</translation>
    </message>
    <message>
        <source>Le plus souvent à revoir&#xa0;: %1.</source>
        <translation>Most often to review: %1.</translation>
    </message>
    <message>
        <source>Sues</source>
        <translation>Known</translation>
    </message>
    <message>
        <source>Le</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>jamais</source>
        <translation>never</translation>
    </message>
    <message numerus="yes">
        <source>%n paires sues sur %1, le %2</source>
        <translation>
            <numerusform>%n pair known out of %1, on %2</numerusform>
            <numerusform>%n pairs known out of %1, on %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2&#xa0;: %3.</source>
        <translation>%1, %2: %3.</translation>
    </message>
    <message>
        <source>pas de réponse</source>
        <translation>no answer</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;»</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 avec un indice</source>
        <translation>%1 with a hint</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Attendu&#xa0;: «&#xa0;%1&#xa0;».</source>
        <translation>Expected: “%1”.</translation>
    </message>
    <message>
        <source>Répondu&#xa0;: %1.</source>
        <translation>Answered: %1.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>Rien ne dit si le prénom vient avant le nom&#xa0;: vérifiez-le.</source>
        <translation>Nothing tells whether the first name comes before the family name: check it.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» n’est plus dans la liste, et va à la corbeille.</source>
        <translation>“%1” is no longer on the list, and goes to the trash.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» n’est plus dans la liste&#xa0;: --remove-missing retire cet élève.</source>
        <translation>“%1” is no longer on the list: --remove-missing removes this pupil.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>commande</source>
        <translation>command</translation>
    </message>
    <message>
        <source>Il manque la commande.</source>
        <translation>The command is missing.</translation>
    </message>
    <message>
        <source>La commande «&#xa0;%1&#xa0;» n’existe pas.</source>
        <translation>There is no command called “%1”.</translation>
    </message>
    <message>
        <source>DOSSIER</source>
        <translation>FOLDER</translation>
    </message>
    <message>
        <source>impossible de lire les résultats de «&#xa0;%1&#xa0;»&#xa0;: %2</source>
        <translation>cannot read the results in “%1”: %2</translation>
    </message>
    <message>
        <source>--%1 ne vaut pas pour %2.</source>
        <translation>--%1 does not apply to %2.</translation>
    </message>
    <message>
        <source>le résultat n’a pas pu être écrit&#xa0;: %1</source>
        <translation>the result could not be written: %1</translation>
    </message>
    <message>
        <source>L’une des commandes ci-dessus.</source>
        <translation>One of the commands above.</translation>
    </message>
    <message>
        <source>Le dossier qui contient recre.sqlite.</source>
        <translation>The folder that holds recre.sqlite.</translation>
    </message>
    <message>
        <source>Pour enrol&#xa0;: le nom de la classe.</source>
        <translation>For enrol: the class’s name.</translation>
    </message>
    <message>
        <source>NOM</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Pour enrol&#xa0;: retire de tous les ordinateurs les élèves absents de la liste.</source>
        <translation>For enrol: removes the pupils missing from the list from every computer.</translation>
    </message>
    <message>
        <source>Pour import&#xa0;: récupère aussi ce qui a été supprimé ici.</source>
        <translation>For import: also brings back what was deleted here.</translation>
    </message>
    <message>
        <source>%1 attend --data DOSSIER.</source>
        <translation>%1 expects --data FOLDER.</translation>
    </message>
    <message>
        <source>%1 n’attend pas de fichier.</source>
        <translation>%1 expects no file.</translation>
    </message>
    <message>
        <source>%1 attend un seul fichier.</source>
        <translation>%1 expects a single file.</translation>
    </message>
    <message>
        <source>Les jeux de Récré, sans fenêtre.

  play JEU                 joue une partie et l’affiche en JSON
  play --load FICHIER      continue une partie enregistrée
  check-level FICHIER      affiche un niveau de Snake tel qu’il sera joué
  check-deck FICHIER       affiche une liste de paires telle qu’elle est lue
  check-names FICHIER      affiche une liste de classe telle qu’elle est lue
  enrol --data DOSSIER [--class NOM] [--remove-missing] FICHIER
                           inscrit une classe, ou met sa liste à jour
  profiles --data DOSSIER  affiche les noms des profils
  results --data DOSSIER   affiche les résultats de tous les profils, en CSV
  progress --data DOSSIER  affiche ce que sait chaque élève, en CSV
  export --data DOSSIER FICHIER
                           met tout le dossier dans un cartable
  import --data DOSSIER [--restore] FICHIER
                           apporte au dossier ce qu’un cartable a de nouveau
  sync --data DOSSIER PARTAGE
                           fait un échange avec le dossier partagé</source>
        <translation>Récré’s games, without a window.

  play GAME                plays a game and prints it as JSON
  play --load FILE         continues a saved game
  check-level FILE         prints a Snake level as it will be played
  check-deck FILE          prints a list of pairs as it is read
  check-names FILE         prints a class list as it is read
  enrol --data FOLDER [--class NAME] [--remove-missing] FILE
                           enrols a class, or updates its list
  profiles --data FOLDER   prints the profiles’ names
  results --data FOLDER    prints every profile’s results, as CSV
  progress --data FOLDER   prints what each pupil knows, as CSV
  export --data FOLDER FILE
                           puts the whole folder in a schoolbag
  import --data FOLDER [--restore] FILE
                           brings what is new in a schoolbag to the folder
  sync --data FOLDER SHARED
                           makes one exchange with the shared folder</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Affiche cette aide.</source>
        <translation>Shows this help.</translation>
    </message>
    <message>
        <source>Affiche le numéro de version.</source>
        <translation>Shows the version number.</translation>
    </message>
    <message>
        <source>L’option «&#xa0;%1&#xa0;» n’existe pas.</source>
        <translation>There is no option called “%1”.</translation>
    </message>
    <message>
        <source>Pour de l’aide&#xa0;: %1 --help</source>
        <translation>For help: %1 --help</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Profil</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Jeu</source>
        <translation>Game</translation>
    </message>
    <message>
        <source>Variante</source>
        <translation>Variant</translation>
    </message>
    <message>
        <source>Gagnée</source>
        <translation>Won</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Étoiles</source>
        <translation>Stars</translation>
    </message>
    <message>
        <source>Durée</source>
        <translation>Duration</translation>
    </message>
    <message>
        <source>Avec aide</source>
        <translation>Assisted</translation>
    </message>
    <message>
        <source>oui</source>
        <translation>yes</translation>
    </message>
    <message>
        <source>non</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Invité</source>
        <translation>Guest</translation>
    </message>
    <message>
        <source>Ordinateur (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>Adversaires</source>
        <translation>Opponents</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>DailyWork</name>
    <message>
        <source>%1 doit d’abord finir le travail du jour.</source>
        <translation>%1 must finish today’s work first.</translation>
    </message>
    <message>
        <source>Travail du jour&#xa0;: %1.</source>
        <translation>Today’s work: %1.</translation>
    </message>
    <message>
        <source>Le travail du jour est fini. Bravo&#xa0;!</source>
        <translation>Today’s work is done. Well done!</translation>
    </message>
    <message numerus="yes">
        <source>%n parties sur %1</source>
        <translation>
            <numerusform>%n round of %1</numerusform>
            <numerusform>%n rounds of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paires sues sur %1</source>
        <translation>
            <numerusform>%n pair of %1 known</numerusform>
            <numerusform>%n pairs of %1 known</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 en bonne voie</source>
        <translation>%1, %2 on the way</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>ces données sont abîmées&#xa0;; ouvrez Récré, qui récupérera ce qui peut l’être</source>
        <translation>this data is damaged; open Récré, which will recover what it can</translation>
    </message>
    <message>
        <source>ce dossier ne contient pas de fichier «&#xa0;recre.sqlite&#xa0;»</source>
        <translation>this folder holds no file named “recre.sqlite”</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>Le fichier des parties et des records était abîmé&#xa0;: il a été mis de côté sous le nom «&#xa0;%1&#xa0;».</source>
        <translation>The file of games and records was damaged: it has been set aside as “%1”.</translation>
    </message>
    <message>
        <source>impossible de lire les parties enregistrées&#xa0;: %1</source>
        <translation>cannot read the stored games: %1</translation>
    </message>
    <message>
        <source>une requête a échoué (%1), mais vos données sont intactes</source>
        <translation>a query failed (%1), but your data is intact</translation>
    </message>
    <message>
        <source>Rien ne peut être enregistré dans «&#xa0;%1&#xa0;»&#xa0;: %2. Vous pouvez jouer, puis emporter vos parties dans un cartable.</source>
        <translation>Nothing can be saved in “%1”: %2. You can play, and then take your games away in a schoolbag.</translation>
    </message>
</context>
<context>
    <name>DatabaseError</name>
    <message>
        <source>un autre programme bloque les données de Récré</source>
        <translation>another program is locking Récré’s data</translation>
    </message>
    <message>
        <source>Récré n’a pas accès à ses données</source>
        <translation>Récré has no access to its data</translation>
    </message>
    <message>
        <source>Récré ne peut pas écrire dans le dossier des données</source>
        <translation>Récré cannot write in the data folder</translation>
    </message>
    <message>
        <source>les données viennent d’une version plus récente de Récré</source>
        <translation>the data comes from a newer version of Récré</translation>
    </message>
    <message>
        <source>les données sont abîmées</source>
        <translation>the data is damaged</translation>
    </message>
    <message>
        <source>les données n’ont pas pu être mises à jour</source>
        <translation>the data could not be updated</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>la grille est déjà résolue, ou n’a pas de solution</source>
        <translation>the grid is already solved, or has no solution</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Images</source>
        <translation>Pictures</translation>
    </message>
    <message>
        <source>Lettres</source>
        <translation>Letters</translation>
    </message>
    <message>
        <source>Nombres</source>
        <translation>Numbers</translation>
    </message>
    <message>
        <source>Multiplications</source>
        <translation>Times tables</translation>
    </message>
    <message>
        <source>Images et mots</source>
        <translation>Pictures and words</translation>
    </message>
    <message>
        <source>cette table demande %1 paires, et le paquet n’en a que %2</source>
        <translation>this table needs %1 pairs, and the deck has only %2</translation>
    </message>
    <message>
        <source>le mot «&#xa0;%1&#xa0;»</source>
        <translation>the word “%1”</translation>
    </message>
    <message>
        <source>%1 majuscule</source>
        <translation>capital %1</translation>
    </message>
    <message>
        <source>%1 minuscule</source>
        <translation>small %1</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n dot</numerusform>
            <numerusform>%n dots</numerusform>
        </translation>
    </message>
    <message>
        <source>la photo %1</source>
        <translation>photo %1</translation>
    </message>
    <message>
        <source>la photo de «&#xa0;%1&#xa0;»</source>
        <translation>the photo of “%1”</translation>
    </message>
    <message>
        <source>ce paquet n’existe pas dans cette version de Récré</source>
        <translation>this deck does not exist in this version of Récré</translation>
    </message>
    <message>
        <source>double de %1</source>
        <translation>double %1</translation>
    </message>
    <message>
        <source>moitié de %1</source>
        <translation>half of %1</translation>
    </message>
    <message>
        <source>Table de %1</source>
        <translation>%1 times table</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>Additions</translation>
    </message>
    <message>
        <source>Compléments à 10</source>
        <translation>Making 10</translation>
    </message>
    <message>
        <source>Compléments à 100</source>
        <translation>Making 100</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Moitiés</source>
        <translation>Halves</translation>
    </message>
</context>
<context>
    <name>DeckLibrary</name>
    <message>
        <source>ce paquet est déjà fourni avec Récré</source>
        <translation>this deck already comes with Récré</translation>
    </message>
    <message>
        <source>ce paquet n’a pas de nom</source>
        <translation>this deck has no name</translation>
    </message>
    <message>
        <source>il faut au moins %1 photos différentes</source>
        <translation>at least %1 different photos are needed</translation>
    </message>
    <message>
        <source>le fichier est abîmé, ou n’est pas un paquet de Récré</source>
        <translation>the file is damaged, or is not a Récré deck</translation>
    </message>
    <message>
        <source>ce paquet vient d’une version plus récente de Récré</source>
        <translation>this deck comes from a newer version of Récré</translation>
    </message>
    <message>
        <source>il faut au moins %1 paires sans mot en commun</source>
        <translation>at least %1 pairs with no word in common are needed</translation>
    </message>
    <message>
        <source>une autre fenêtre prépare un paquet de photos&#xa0;; réessayez quand elle aura fini</source>
        <translation>another window is preparing a deck of photos; try again when it has finished</translation>
    </message>
    <message>
        <source>vous n’avez pas le droit de supprimer ses photos</source>
        <translation>you are not allowed to delete its photos</translation>
    </message>
    <message>
        <source>cette photo n’a pas de nom</source>
        <translation>this photo has no name</translation>
    </message>
    <message>
        <source>une autre fenêtre vient de faire une modification&#xa0;; annulez, puis recommencez</source>
        <translation>another window has just made a change; cancel, then try again</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>au hasard</source>
        <translation>random</translation>
    </message>
    <message>
        <source>facile</source>
        <translation>easy</translation>
    </message>
    <message>
        <source>moyen</source>
        <translation>medium</translation>
    </message>
    <message>
        <source>difficile</source>
        <translation>hard</translation>
    </message>
</context>
<context>
    <name>DiskError</name>
    <message>
        <source>le disque est plein</source>
        <translation>the disk is full</translation>
    </message>
    <message>
        <source>vous n’avez pas le droit d’écrire à cet endroit</source>
        <translation>you are not allowed to write there</translation>
    </message>
    <message>
        <source>le disque signale une erreur de lecture ou d’écriture</source>
        <translation>the disk reports a read or write error</translation>
    </message>
    <message>
        <source>un autre programme utilise ce fichier&#xa0;; fermez-le, puis réessayez</source>
        <translation>another program is using this file; close it, then try again</translation>
    </message>
</context>
<context>
    <name>DocumentBuilder</name>
    <message>
        <source>le document a plus de %1 éléments les uns dans les autres</source>
        <translation>the document has more than %1 elements inside one another</translation>
    </message>
    <message>
        <source>Tableau %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Texte</source>
        <translation>Text</translation>
    </message>
    <message numerus="yes">
        <source>%n titres sont ignorés, dont «&#xa0;%1&#xa0;».</source>
        <translation>
            <numerusform>The heading “%1” is ignored.</numerusform>
            <numerusform>%n headings are ignored, such as “%1”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DraftFile</name>
    <message>
        <source>le brouillon est illisible&#xa0;; il a été mis de côté dans «&#xa0;%1&#xa0;»</source>
        <translation>the draft cannot be read; it has been set aside in “%1”</translation>
    </message>
    <message>
        <source>impossible de garder un brouillon&#xa0;: %1</source>
        <translation>cannot keep a draft: %1</translation>
    </message>
    <message>
        <source>%1 (brouillon)</source>
        <translation>%1 (draft)</translation>
    </message>
</context>
<context>
    <name>DraftReader</name>
    <message>
        <source>«&#xa0;%1&#xa0;»</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>ce fichier contient une liste de niveaux, alors qu’il faut un fichier par niveau</source>
        <translation>this file holds a list of levels, but each level needs a file of its own</translation>
    </message>
    <message>
        <source>ce n’est pas un niveau&#xa0;: il n’a aucune des clés «&#xa0;dimensions&#xa0;», «&#xa0;delay&#xa0;», «&#xa0;walls&#xa0;», «&#xa0;food&#xa0;» et «&#xa0;snake&#xa0;»</source>
        <translation>it is not a level: it has none of the keys “dimensions”, “delay”, “walls”, “food” and “snake”</translation>
    </message>
    <message>
        <source>%1 doit être deux nombres entiers, [largeur, hauteur], et non «&#xa0;%2&#xa0;»</source>
        <translation>%1 must be two whole numbers, [width, height], and not “%2”</translation>
    </message>
    <message>
        <source>il manque «&#xa0;delay&#xa0;»&#xa0;; le délai sera de %1 ms</source>
        <translation>“delay” is missing; the delay will be %1 ms</translation>
    </message>
    <message>
        <source>%1 doit être un nombre entier de %2 à %3, et non «&#xa0;%5&#xa0;»&#xa0;; le délai sera de %4 ms</source>
        <translation>%1 must be a whole number from %2 to %3, and not “%5”; the delay will be %4 ms</translation>
    </message>
</context>
<context>
    <name>EmbeddedContent</name>
    <message numerus="yes">
        <source>Il manque %n photos de «&#xa0;%1&#xa0;» sur cet ordinateur.</source>
        <translation>
            <numerusform>%n photo of “%1” is not on this computer.</numerusform>
            <numerusform>%n photos of “%1” are not on this computer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Des dessins prennent la place.</source>
        <translation>Drawings are shown instead.</translation>
    </message>
    <message>
        <source>Des mots prennent la place.</source>
        <translation>Words are shown instead.</translation>
    </message>
    <message>
        <source>Pour avoir les photos, demandez un cartable qui contient ce paquet.</source>
        <translation>To get the photos, ask for a schoolbag that holds this deck.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» n’est pas dans vos paquets.</source>
        <translation>“%1” is not among your decks.</translation>
    </message>
    <message>
        <source>Garder ce paquet</source>
        <translation>Keep this deck</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» est maintenant dans vos paquets.</source>
        <translation>“%1” is now among your decks.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» n’est pas dans «&#xa0;Mes niveaux&#xa0;».</source>
        <translation>“%1” is not in “My levels”.</translation>
    </message>
    <message>
        <source>Garder ce niveau</source>
        <translation>Keep this level</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» est maintenant dans «&#xa0;Mes niveaux&#xa0;».</source>
        <translation>“%1” is now in “My levels”.</translation>
    </message>
    <message>
        <source>La photo «&#xa0;%1&#xa0;» n’est pas sur cet ordinateur&#xa0;: des nombres prennent sa place. Pour l’avoir, demandez un cartable qui la contient.</source>
        <translation>The photo “%1” is not on this computer: numbers take its place. To get it, ask for a schoolbag that holds it.</translation>
    </message>
</context>
<context>
    <name>EndTexts</name>
    <message numerus="yes">
        <source>Sans aide, ce score vaudrait %n étoiles.</source>
        <translation>
            <numerusform>Without help, this score would earn %n star.</numerusform>
            <numerusform>Without help, this score would earn %n stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pour %n étoiles&#xa0;: %1 au plus, sans&#xa0;aide.</source>
        <translation>
            <numerusform>For %n star: %1 at most, without help.</numerusform>
            <numerusform>For %n stars: %1 at most, without help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pour %n étoiles&#xa0;: %1 au plus.</source>
        <translation>
            <numerusform>For %n star: %1 at most.</numerusform>
            <numerusform>For %n stars: %1 at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pour %n étoiles&#xa0;: %1 au moins, sans&#xa0;aide.</source>
        <translation>
            <numerusform>For %n star: at least %1, without help.</numerusform>
            <numerusform>For %n stars: at least %1, without help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pour %n étoiles&#xa0;: %1 au moins.</source>
        <translation>
            <numerusform>For %n star: at least %1.</numerusform>
            <numerusform>For %n stars: at least %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Série&#xa0;: %1</source>
        <translation>Series: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n matchs nuls</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jours de suite&#xa0;!</source>
        <translation>
            <numerusform>%n day in a row!</numerusform>
            <numerusform>%n days in a row!</numerusform>
        </translation>
    </message>
    <message>
        <source>Seul le premier résultat compte.</source>
        <translation>Only the first result counts.</translation>
    </message>
    <message>
        <source>Entraînement&#xa0;: cette partie ne compte pas pour le record.</source>
        <translation>Practice: this game sets no record.</translation>
    </message>
    <message>
        <source>Partie aidée&#xa0;: pas de record.</source>
        <translation>Played with help: no record.</translation>
    </message>
    <message>
        <source>Premier record établi&#xa0;!</source>
        <translation>First record set!</translation>
    </message>
    <message>
        <source>Nouveau record&#xa0;! L’ancien&#xa0;: %1</source>
        <translation>New record! The old one: %1</translation>
    </message>
    <message>
        <source>Record égalé, et en moins de temps&#xa0;!</source>
        <translation>Record equalled, and in less time!</translation>
    </message>
    <message>
        <source>Record égalé&#xa0;: %1</source>
        <translation>Record equalled: %1</translation>
    </message>
    <message>
        <source>Record&#xa0;: %1</source>
        <translation>Record: %1</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>la taille de la grille n’est pas prise en charge</source>
        <translation>this size of grid is not supported</translation>
    </message>
    <message>
        <source>un pion est hors de la grille</source>
        <translation>a stone is outside the grid</translation>
    </message>
    <message>
        <source>deux pions occupent la même case</source>
        <translation>two stones are on the same cell</translation>
    </message>
</context>
<context>
    <name>Enrolment</name>
    <message>
        <source>Ma classe</source>
        <translation>My class</translation>
    </message>
    <message numerus="yes">
        <source>%n élèves ajoutés</source>
        <translation>
            <numerusform>%n pupil added</numerusform>
            <numerusform>%n pupils added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n déjà là</source>
        <translation>
            <numerusform>%n already here</numerusform>
            <numerusform>%n already here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n retirés</source>
        <translation>
            <numerusform>%n removed</numerusform>
            <numerusform>%n removed</numerusform>
        </translation>
    </message>
    <message>
        <source>Classe «&#xa0;%1&#xa0;»&#xa0;: %2.</source>
        <translation>Class “%1”: %2.</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>une autre fenêtre est en train d’échanger avec le dossier partagé</source>
        <translation>another window is exchanging with the shared folder</translation>
    </message>
</context>
<context>
    <name>ExportSelection</name>
    <message numerus="yes">
        <source>Il manque %n photos au paquet «&#xa0;%1&#xa0;».</source>
        <translation>
            <numerusform>The deck “%1” lacks %n photo.</numerusform>
            <numerusform>The deck “%1” lacks %n photos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parties abîmées sont laissées de côté.</source>
        <translation>
            <numerusform>%n damaged game is left out.</numerusform>
            <numerusform>%n damaged games are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileFormats</name>
    <message>
        <source>Récré ne sait pas ouvrir ce genre de fichier</source>
        <translation>Récré cannot open this kind of file</translation>
    </message>
    <message>
        <source>Niveaux, parties, cartables, listes de paires et photos (%1);;Tous les fichiers (*)</source>
        <translation>Levels, games, schoolbags, lists of pairs and photos (%1);;All files (*)</translation>
    </message>
</context>
<context>
    <name>FileItems</name>
    <message>
        <source>%1 (autre version)</source>
        <translation>%1 (other version)</translation>
    </message>
</context>
<context>
    <name>FileStore</name>
    <message>
        <source>une autre fenêtre vient d’y enregistrer des changements, et rien n’a été supprimé</source>
        <translation>another window has just saved changes to it, and nothing was deleted</translation>
    </message>
    <message>
        <source>vous n’avez pas le droit de supprimer ce fichier</source>
        <translation>you are not allowed to delete this file</translation>
    </message>
    <message>
        <source>le dossier «&#xa0;%1&#xa0;» n’a pas pu être créé</source>
        <translation>the folder “%1” could not be created</translation>
    </message>
    <message>
        <source>ce fichier n’est plus dans la corbeille</source>
        <translation>this file is no longer in the trash</translation>
    </message>
    <message>
        <source>vous n’avez pas le droit d’écrire à cet endroit</source>
        <translation>you are not allowed to write there</translation>
    </message>
    <message>
        <source>une autre fenêtre est en train de modifier ces fichiers&#xa0;; réessayez dans un instant</source>
        <translation>another window is changing these files; try again in a moment</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>ce fichier n’existe pas</source>
        <translation>this file does not exist</translation>
    </message>
    <message>
        <source>c’est un dossier, pas un fichier</source>
        <translation>it is a folder, not a file</translation>
    </message>
    <message>
        <source>vous n’avez pas le droit de lire ce fichier</source>
        <translation>you are not allowed to read this file</translation>
    </message>
    <message>
        <source>la lecture du fichier a échoué</source>
        <translation>reading the file failed</translation>
    </message>
    <message>
        <source>le fichier dépasse la limite de %1 Mo</source>
        <translation>the file is over the limit of %1 MB</translation>
    </message>
    <message>
        <source>le dossier n’existe pas</source>
        <translation>the folder does not exist</translation>
    </message>
    <message>
        <source>l’encodage «&#xa0;%1&#xa0;» est inconnu</source>
        <translation>the encoding “%1” is unknown</translation>
    </message>
</context>
<context>
    <name>Flaw</name>
    <message>
        <source>le nom dépasse %1 caractères</source>
        <translation>the name is over %1 characters long</translation>
    </message>
    <message>
        <source>la grille doit avoir de %1 à %2 cases de côté</source>
        <translation>the grid must have from %1 to %2 cells a side</translation>
    </message>
    <message>
        <source>le délai doit aller de %1 à %2 ms</source>
        <translation>the delay must be from %1 to %2 ms</translation>
    </message>
    <message>
        <source>l’accélération doit retirer de 1 à %2 ms, jusqu’à un délai de %1 à %2 ms</source>
        <translation>speeding up must take off from 1 to %2 ms, down to a delay of %1 to %2 ms</translation>
    </message>
    <message>
        <source>la nourriture doit durer de 1 à %L1 pas</source>
        <translation>food must last from 1 to %L1 steps</translation>
    </message>
    <message>
        <source>l’objectif doit aller de 1 à %L1 points</source>
        <translation>the goal must be from 1 to %L1 points</translation>
    </message>
    <message>
        <source>les trois étoiles doivent se gagner en 1 à %L1 pas</source>
        <translation>three stars must be earned in 1 to %L1 steps</translation>
    </message>
    <message>
        <source>il y a plus de %1 serpents</source>
        <translation>there are more than %1 snakes</translation>
    </message>
    <message>
        <source>un mur est hors de la grille</source>
        <translation>a wall is outside the grid</translation>
    </message>
    <message>
        <source>un mur est sous un serpent, un portail ou un autre mur</source>
        <translation>a wall is under a snake, a portal or another wall</translation>
    </message>
    <message>
        <source>de la glace est hors de la grille</source>
        <translation>some ice is outside the grid</translation>
    </message>
    <message>
        <source>de la glace est sous un mur, un portail ou une autre glace</source>
        <translation>some ice is under a wall, a portal or other ice</translation>
    </message>
    <message>
        <source>un portail est hors de la grille</source>
        <translation>a portal is outside the grid</translation>
    </message>
    <message>
        <source>un portail est sur un serpent ou sur un autre portail</source>
        <translation>a portal is on a snake or on another portal</translation>
    </message>
    <message>
        <source>la tête d’un serpent est hors de la grille</source>
        <translation>a snake’s head is outside the grid</translation>
    </message>
    <message>
        <source>la tête d’un serpent est sur un autre serpent</source>
        <translation>a snake’s head is on another snake</translation>
    </message>
    <message>
        <source>de la nourriture est hors de la grille</source>
        <translation>some food is outside the grid</translation>
    </message>
    <message>
        <source>de la nourriture est sur un mur, un serpent ou une autre case occupée</source>
        <translation>some food is on a wall, a snake or another occupied cell</translation>
    </message>
    <message>
        <source>un serpent est coupé, passe sur un corps ou sort de la grille</source>
        <translation>a snake is broken, crosses a body or leaves the grid</translation>
    </message>
    <message>
        <source>un serpent est tourné vers son propre cou</source>
        <translation>a snake faces its own neck</translation>
    </message>
    <message>
        <source>il manque un serpent</source>
        <translation>a snake is missing</translation>
    </message>
</context>
<context>
    <name>Footer</name>
    <message>
        <source>Légende</source>
        <translation>Legend</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>cette partie suit les règles d’une version plus récente de Récré</source>
        <translation>this game follows the rules of a newer version of Récré</translation>
    </message>
    <message numerus="yes">
        <source>%1 ne se joue pas à %n joueurs</source>
        <translation>
            <numerusform>%1 cannot be played by %n player</numerusform>
            <numerusform>%1 cannot be played by %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coups</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>ordinateur (%1)</source>
        <translation>computer (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n joueurs</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message>
        <source>adversaire %1</source>
        <translation>%1 opponent</translation>
    </message>
    <message>
        <source>adversaires %1</source>
        <translation>%1 opponents</translation>
    </message>
    <message>
        <source>%1 et l’ordinateur (%2)</source>
        <translation>%1 and the computer (%2)</translation>
    </message>
    <message>
        <source>Sans coup de pouce</source>
        <translation>Without a boost</translation>
    </message>
    <message>
        <source>Rival plus fort</source>
        <translation>Stronger rival</translation>
    </message>
    <message>
        <source>Rival moins fort</source>
        <translation>Weaker rival</translation>
    </message>
    <message>
        <source>Coup de pouce</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>l’ordinateur ne sait pas jouer à %1</source>
        <translation>the computer cannot play %1</translation>
    </message>
    <message>
        <source>Défi du jour&#xa0;: %1</source>
        <translation>Daily challenge: %1</translation>
    </message>
</context>
<context>
    <name>GameCode</name>
    <message>
        <source>ce code est trop court</source>
        <translation>this code is too short</translation>
    </message>
    <message>
        <source>ce code est trop long</source>
        <translation>this code is too long</translation>
    </message>
    <message>
        <source>aucun jeu n’a de code qui commence par «&#xa0;%1&#xa0;»</source>
        <translation>no game has a code that starts with “%1”</translation>
    </message>
    <message>
        <source>ce code contient une faute de frappe</source>
        <translation>this code has a typing mistake</translation>
    </message>
    <message>
        <source>ce code vient d’une version plus récente de Récré</source>
        <translation>this code comes from a newer version of Récré</translation>
    </message>
</context>
<context>
    <name>GameRepository</name>
    <message>
        <source>Cette partie a aussi continué ailleurs. Les deux versions sont gardées dans «&#xa0;Parties en cours&#xa0;», sous le nom de la variante.</source>
        <translation>This game has also gone on elsewhere. Both versions are kept in “Games in progress”, under the variant’s name.</translation>
    </message>
    <message>
        <source>Impossible de reprendre la partie en cours&#xa0;: %1.</source>
        <translation>Cannot resume the game in progress: %1.</translation>
    </message>
    <message>
        <source>Le profil «&#xa0;%1&#xa0;» a été supprimé dans une autre fenêtre. Il est rétabli pour garder cette partie.</source>
        <translation>The profile “%1” was deleted in another window. It is brought back to keep this game.</translation>
    </message>
</context>
<context>
    <name>IgnoredKeys</name>
    <message>
        <source>«&#xa0;%1&#xa0;» (vouliez-vous écrire «&#xa0;%2&#xa0;»&#xa0;?)</source>
        <translation>“%1” (did you mean “%2”?)</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;»</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» (%2)</source>
        <translation>“%1” (%2)</translation>
    </message>
    <message>
        <source>une clé inconnue est ignorée&#xa0;: %1</source>
        <translation>an unknown key is ignored: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n clés inconnues sont ignorées&#xa0;: %1</source>
        <translation>
            <numerusform>%n unknown key is ignored: %1</numerusform>
            <numerusform>%n unknown keys are ignored: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>une valeur inutilisable est ignorée&#xa0;: %1</source>
        <translation>an unusable value is ignored: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n valeurs inutilisables sont ignorées&#xa0;: %1</source>
        <translation>
            <numerusform>%n unusable value is ignored: %1</numerusform>
            <numerusform>%n unusable values are ignored: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>une clé est répétée, seule sa dernière valeur compte&#xa0;: %1</source>
        <translation>a key is repeated, and only its last value counts: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n clés sont répétées, seule leur dernière valeur compte&#xa0;: %1</source>
        <translation>
            <numerusform>%n key is repeated, and only its last value counts: %1</numerusform>
            <numerusform>%n keys are repeated, and only their last values count: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>«&#xa0;%1&#xa0;» doit être un nombre entier de %2 à %3</source>
        <translation>“%1” must be a whole number from %2 to %3</translation>
    </message>
    <message>
        <source>la grille doit avoir de %1 à %2 cases de côté</source>
        <translation>the grid must have from %1 to %2 cells a side</translation>
    </message>
    <message>
        <source>la valeur de «&#xa0;%1&#xa0;» n’est pas valable</source>
        <translation>the value of “%1” is not valid</translation>
    </message>
    <message>
        <source>il manque «&#xa0;%1&#xa0;»</source>
        <translation>“%1” is missing</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» doit valoir l’un de ces mots&#xa0;: %2</source>
        <translation>“%1” must be one of these words: %2</translation>
    </message>
</context>
<context>
    <name>JsonLinesReader</name>
    <message>
        <source>«&#xa0;%2&#xa0;» dépasse la limite de %1 lignes</source>
        <translation>“%2” is over the limit of %1 lines</translation>
    </message>
    <message>
        <source>la ligne est tronquée, ou dépasse la limite de %1 Mo</source>
        <translation>the line is cut, or is over the limit of %1 MB</translation>
    </message>
    <message>
        <source>le texte est abîmé</source>
        <translation>the text is damaged</translation>
    </message>
    <message>
        <source>à la ligne %1 de «&#xa0;%2&#xa0;», %3</source>
        <translation>on line %1 of “%2”, %3</translation>
    </message>
</context>
<context>
    <name>KeyBindings</name>
    <message>
        <source>cette touche est réservée&#xa0;: choisissez-en une autre</source>
        <translation>this key is reserved: choose another</translation>
    </message>
    <message>
        <source>la touche %1 sert déjà au joueur %2 (%3)</source>
        <translation>the %1 key is already used by player %2 (%3)</translation>
    </message>
    <message>
        <source>haut</source>
        <translation>up</translation>
    </message>
    <message>
        <source>bas</source>
        <translation>down</translation>
    </message>
    <message>
        <source>gauche</source>
        <translation>left</translation>
    </message>
    <message>
        <source>droite</source>
        <translation>right</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Change bientôt de place</source>
        <translation>Soon moves elsewhere</translation>
    </message>
    <message>
        <source>Glace&#xa0;: on ne tourne pas</source>
        <translation>Ice: no turning</translation>
    </message>
    <message>
        <source>Mène au même numéro</source>
        <translation>Leads to the same number</translation>
    </message>
    <message>
        <source>Les bords se traversent</source>
        <translation>The edges wrap around</translation>
    </message>
    <message>
        <source>Manger fait accélérer</source>
        <translation>Eating speeds you up</translation>
    </message>
    <message numerus="yes">
        <source>Vaut %n points</source>
        <translation>
            <numerusform>Worth %n point</numerusform>
            <numerusform>Worth %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Raccourcit le serpent</source>
        <translation>Shortens the snake</translation>
    </message>
    <message>
        <source>Ralentit un moment</source>
        <translation>Slows you for a while</translation>
    </message>
    <message numerus="yes">
        <source>Passe sous les obstacles pendant %n pas</source>
        <translation>
            <numerusform>Passes under obstacles for %n step</numerusform>
            <numerusform>Passes under obstacles for %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelChecks</name>
    <message>
        <source>Un portail n’a pas de sortie.</source>
        <translation>A portal has no exit.</translation>
    </message>
    <message numerus="yes">
        <source>%n portails n’ont pas de sortie.</source>
        <translation>
            <numerusform>%n portal has no exit.</numerusform>
            <numerusform>%n portals have no exit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Un serpent se cogne dès son premier pas.</source>
        <translation>A snake crashes on its very first step.</translation>
    </message>
    <message numerus="yes">
        <source>%n serpents se cognent dès leur premier pas.</source>
        <translation>
            <numerusform>%n snake crashes on its very first step.</numerusform>
            <numerusform>%n snakes crash on their very first step.</numerusform>
        </translation>
    </message>
    <message>
        <source>Aucun serpent ne peut atteindre cette nourriture.</source>
        <translation>No snake can reach this food.</translation>
    </message>
    <message>
        <source>L’objectif est trop haut&#xa0;: faute de place, le score ne peut pas dépasser %1.</source>
        <translation>The goal is too high: for lack of room, the score cannot go above %1.</translation>
    </message>
</context>
<context>
    <name>LevelForm</name>
    <message>
        <source>Nom</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Largeur</source>
        <translation>Width</translation>
    </message>
    <message>
        <source>Hauteur</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Largeur et hauteur</source>
        <translation>Width and height</translation>
    </message>
    <message>
        <source>Vitesse</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Sur mesure</source>
        <translation>Custom</translation>
    </message>
    <message>
        <source>Très lente</source>
        <translation>Very slow</translation>
    </message>
    <message>
        <source>Lente</source>
        <translation>Slow</translation>
    </message>
    <message>
        <source>Normale</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Rapide</source>
        <translation>Fast</translation>
    </message>
    <message>
        <source>Très rapide</source>
        <translation>Very fast</translation>
    </message>
    <message>
        <source>Délai entre deux pas</source>
        <translation>Delay between two steps</translation>
    </message>
    <message>
        <source>ms par pas</source>
        <translation>ms a step</translation>
    </message>
    <message>
        <source>pas</source>
        <comment>unit after a number</comment>
        <translation>steps</translation>
    </message>
    <message>
        <source>Gagner à un score de</source>
        <translation>Win at a score of</translation>
    </message>
    <message>
        <source>Score à atteindre</source>
        <translation>Score to reach</translation>
    </message>
    <message>
        <source>Trois étoiles en</source>
        <translation>Three stars within</translation>
    </message>
    <message>
        <source>Pas pour trois étoiles</source>
        <translation>Steps for three stars</translation>
    </message>
    <message>
        <source>Déplacer la nourriture après</source>
        <translation>Move the food after</translation>
    </message>
    <message>
        <source>Durée de la nourriture</source>
        <translation>How long food lasts</translation>
    </message>
    <message>
        <source>Accélérer à chaque repas de</source>
        <translation>Speed up at each meal by</translation>
    </message>
    <message>
        <source>Accélération</source>
        <translation>Speeding up</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Délai le plus court</source>
        <translation>Shortest delay</translation>
    </message>
    <message>
        <source>jusqu’à</source>
        <translation>down to</translation>
    </message>
    <message>
        <source>Les bords se traversent</source>
        <translation>The edges wrap around</translation>
    </message>
</context>
<context>
    <name>LevelLibrary</name>
    <message>
        <source>impossible d’enregistrer «&#xa0;%1&#xa0;»&#xa0;: %2</source>
        <translation>cannot save “%1”: %2</translation>
    </message>
    <message>
        <source>%1 (copie %2)</source>
        <translation>%1 (copy %2)</translation>
    </message>
    <message>
        <source>Niveau sans nom</source>
        <translation>Untitled level</translation>
    </message>
    <message>
        <source>%1 (copie)</source>
        <translation>%1 (copy)</translation>
    </message>
</context>
<context>
    <name>LevelNames</name>
    <message>
        <source>La prairie</source>
        <translation>The Meadow</translation>
    </message>
    <message>
        <source>Le jardin</source>
        <translation>The Garden</translation>
    </message>
    <message>
        <source>Le cloître</source>
        <translation>The Cloister</translation>
    </message>
    <message>
        <source>La grande plaine</source>
        <translation>The Great Plain</translation>
    </message>
    <message>
        <source>Le grand carré</source>
        <translation>The Big Square</translation>
    </message>
    <message>
        <source>L’arène</source>
        <translation>The Arena</translation>
    </message>
    <message>
        <source>La piste sans fin</source>
        <translation>The Endless Track</translation>
    </message>
    <message>
        <source>Premiers pas</source>
        <translation>First Steps</translation>
    </message>
    <message>
        <source>Les quatre rochers</source>
        <translation>The Four Rocks</translation>
    </message>
    <message>
        <source>Le verger</source>
        <translation>The Orchard</translation>
    </message>
    <message>
        <source>Le sourire</source>
        <translation>The Smile</translation>
    </message>
    <message>
        <source>Le tour du monde</source>
        <translation>Round the World</translation>
    </message>
    <message>
        <source>Le moulin</source>
        <translation>The Windmill</translation>
    </message>
    <message>
        <source>La couronne</source>
        <translation>The Crown</translation>
    </message>
    <message>
        <source>Le circuit</source>
        <translation>The Circuit</translation>
    </message>
    <message>
        <source>La tortue</source>
        <translation>The Tortoise</translation>
    </message>
    <message>
        <source>Le papillon</source>
        <translation>The Butterfly</translation>
    </message>
    <message>
        <source>La patinoire</source>
        <translation>The Ice Rink</translation>
    </message>
    <message>
        <source>La banquise</source>
        <translation>The Ice Floe</translation>
    </message>
    <message>
        <source>Le sablier</source>
        <translation>The Hourglass</translation>
    </message>
    <message>
        <source>Le flocon</source>
        <translation>The Snowflake</translation>
    </message>
    <message>
        <source>Le passage secret</source>
        <translation>The Secret Passage</translation>
    </message>
    <message>
        <source>Les quatre salons</source>
        <translation>The Four Rooms</translation>
    </message>
    <message>
        <source>Le champignon</source>
        <translation>The Mushroom</translation>
    </message>
    <message>
        <source>Le cœur</source>
        <translation>The Heart</translation>
    </message>
    <message>
        <source>La taupinière</source>
        <translation>The Molehill</translation>
    </message>
    <message>
        <source>La pyramide</source>
        <translation>The Pyramid</translation>
    </message>
    <message>
        <source>Les deux rives</source>
        <translation>The Two Banks</translation>
    </message>
    <message>
        <source>Le labyrinthe</source>
        <translation>The Maze</translation>
    </message>
    <message>
        <source>La fusée</source>
        <translation>The Rocket</translation>
    </message>
    <message>
        <source>Le château</source>
        <translation>The Castle</translation>
    </message>
</context>
<context>
    <name>LevelRepair</name>
    <message>
        <source>il manque «&#xa0;dimensions&#xa0;», et la case %1 demande une grille de plus de %2 cases de côté</source>
        <translation>“dimensions” is missing, and cell %1 would need a grid of more than %2 cells a side</translation>
    </message>
    <message>
        <source>il manque «&#xa0;dimensions&#xa0;»&#xa0;; la grille fera %1 × %2 cases, de quoi tout contenir</source>
        <translation>“dimensions” is missing; the grid will be %1 × %2 cells, enough to hold everything</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» semble donner la hauteur avant la largeur, car la case %2 serait hors de la grille&#xa0;; celle-ci fera %3 × %4 cases</source>
        <translation>“%1” seems to give the height before the width, as cell %2 would be outside the grid; the grid will be %3 × %4 cells</translation>
    </message>
    <message>
        <source>«&#xa0;head&#xa0;», case %1&#xa0;: ce n’est pas un bout du serpent&#xa0;; cette clé est ignorée</source>
        <translation>“head”, cell %1: it is not an end of the snake; this key is ignored</translation>
    </message>
    <message>
        <source>«&#xa0;direction&#xa0;», case %1&#xa0;: le serpent irait dans son cou&#xa0;; cette clé est ignorée</source>
        <translation>“direction”, cell %1: the snake would run into its neck; this key is ignored</translation>
    </message>
    <message>
        <source>il ne reste aucune case libre pour placer le serpent</source>
        <translation>no free cell is left for the snake</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;», case %2&#xa0;: le serpent se cognerait dès son premier pas&#xa0;; il est retourné, la tête en %3</source>
        <translation>“%1”, cell %2: the snake would crash on its very first step; it is turned round, with its head at %3</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;»&#xa0;: %2&#xa0;; %3</source>
        <translation>“%1”: %2; %3</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;», case %2&#xa0;: %3&#xa0;; %4</source>
        <translation>“%1”, cell %2: %3; %4</translation>
    </message>
    <message>
        <source>le surplus est ignoré</source>
        <translation>the rest is ignored</translation>
    </message>
    <message>
        <source>cette clé est ignorée</source>
        <translation>this key is ignored</translation>
    </message>
    <message>
        <source>seule la partie reliée à la tête est gardée</source>
        <translation>only the part joined to the head is kept</translation>
    </message>
    <message>
        <source>un serpent est placé sur des cases libres</source>
        <translation>a snake is placed on free cells</translation>
    </message>
    <message>
        <source>ce départ est ignoré</source>
        <translation>this start is ignored</translation>
    </message>
    <message>
        <source>sa paire est retirée</source>
        <translation>its pair is removed</translation>
    </message>
    <message>
        <source>il est retiré</source>
        <translation>it is removed</translation>
    </message>
    <message>
        <source>elle est retirée</source>
        <translation>it is removed</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cases en tout)</source>
        <translation>
            <numerusform>%1 (%n cell in all)</numerusform>
            <numerusform>%1 (%n cells in all)</numerusform>
        </translation>
    </message>
    <message>
        <source>le fichier dépasse la limite de %1 Mo</source>
        <translation>the file is over the limit of %1 MB</translation>
    </message>
</context>
<context>
    <name>ListReading</name>
    <message>
        <source>«&#xa0;%1&#xa0;»</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>La ligne %1 (%2) est gardée comme paire, mais c’est peut-être un en-tête.</source>
        <translation>Line %1 (%2) is kept as a pair, but may be a header.</translation>
    </message>
    <message>
        <source>La ligne %1 (%2) est prise pour un titre&#xa0;: elle est ignorée.</source>
        <translation>Line %1 (%2) is taken for a title, and skipped.</translation>
    </message>
    <message>
        <source>La ligne %1 (%2) est prise pour un en-tête&#xa0;: elle est ignorée.</source>
        <translation>Line %1 (%2) is taken for a header, and skipped.</translation>
    </message>
    <message>
        <source>La liste n’a qu’une colonne&#xa0;: chaque mot va avec lui-même.</source>
        <translation>The list has one column: each word goes with itself.</translation>
    </message>
    <message>
        <source>Les paires sont prises dans les colonnes %1 et %2.</source>
        <translation>The pairs are taken from columns %1 and %2.</translation>
    </message>
    <message>
        <source>la colonne %1 est vide</source>
        <translation>column %1 is empty</translation>
    </message>
    <message>
        <source>La ligne %1 (%2) est ignorée&#xa0;: %3.</source>
        <translation>Line %1 (%2) is skipped: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n lignes n’ont rien dans ces colonnes, et sont ignorées, dont la ligne %1 (%2).</source>
        <translation>
            <numerusform>Line %1 (%2) has nothing in these columns, and is ignored.</numerusform>
            <numerusform>%n lines have nothing in these columns, and are ignored, such as line %1 (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>La liste est prise dans %1. Le fichier contient aussi&#xa0;: %2.</source>
        <translation>The list is taken from %1. The file also has: %2.</translation>
    </message>
</context>
<context>
    <name>LoadBudget</name>
    <message numerus="yes">
        <source>cette partie est trop lourde&#xa0;: rejouer ses coups prendrait plus de %n secondes</source>
        <translation>
            <numerusform>this game is too heavy: playing its moves again would take over %n second</numerusform>
            <numerusform>this game is too heavy: playing its moves again would take over %n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LooseCells</name>
    <message>
        <source>dans «&#xa0;%1&#xa0;», une case doit être deux nombres entiers, [x, y], et non «&#xa0;%2&#xa0;»</source>
        <translation>in “%1”, a cell must be two whole numbers, [x, y], and not “%2”</translation>
    </message>
</context>
<context>
    <name>LooseDocument</name>
    <message>
        <source>ligne %1, colonne %2&#xa0;: %3</source>
        <translation>line %1, column %2: %3</translation>
    </message>
</context>
<context>
    <name>LooseParser</name>
    <message>
        <source>le fichier est vide</source>
        <translation>the file is empty</translation>
    </message>
    <message>
        <source>ce n’est pas un niveau en JSON, qui commencerait par «&#xa0;{&#xa0;»</source>
        <translation>it is not a level in JSON, which would start with “{”</translation>
    </message>
    <message>
        <source>il y a du texte en trop après la fin du niveau</source>
        <translation>there is extra text after the end of the level</translation>
    </message>
    <message>
        <source>ce commentaire n’est jamais refermé</source>
        <translation>this comment is never closed</translation>
    </message>
    <message>
        <source>il y a plus de %1 niveaux d’imbrication</source>
        <translation>there are more than %1 levels of nesting</translation>
    </message>
    <message>
        <source>il manque un «&#xa0;%1&#xa0;» pour refermer ce «&#xa0;%2&#xa0;»</source>
        <translation>a “%1” is missing to close this “%2”</translation>
    </message>
    <message>
        <source>il manque un «&#xa0;]&#xa0;» avant cette clé</source>
        <translation>a “]” is missing before this key</translation>
    </message>
    <message>
        <source>il faudrait un «&#xa0;%1&#xa0;» ici, et non un «&#xa0;%2&#xa0;»</source>
        <translation>a “%1” is needed here, and not a “%2”</translation>
    </message>
    <message>
        <source>il manque une virgule</source>
        <translation>a comma is missing</translation>
    </message>
    <message>
        <source>il faudrait ici une clé entre guillemets droits (&quot;)</source>
        <translation>a key in straight quotation marks (&quot;) is needed here</translation>
    </message>
    <message>
        <source>il manque «&#xa0;:&#xa0;» après la clé</source>
        <translation>“:” is missing after the key</translation>
    </message>
    <message>
        <source>il manque une valeur</source>
        <translation>a value is missing</translation>
    </message>
    <message>
        <source>il manque un guillemet pour refermer ce texte</source>
        <translation>a quotation mark is missing to close this text</translation>
    </message>
    <message>
        <source>ce nombre est mal écrit</source>
        <translation>this number is badly written</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» n’est ni un nombre, ni un texte entre guillemets</source>
        <translation>“%1” is neither a number nor a text in quotation marks</translation>
    </message>
    <message>
        <source>le fichier s’arrête trop tôt</source>
        <translation>the file ends too soon</translation>
    </message>
    <message>
        <source>il y a une virgule en trop</source>
        <translation>there is a comma too many</translation>
    </message>
    <message>
        <source>il faut des guillemets droits (&quot;) à la place de %1</source>
        <translation>straight quotation marks (&quot;) are needed in place of %1</translation>
    </message>
    <message>
        <source>il faut des crochets à la place des parenthèses</source>
        <translation>square brackets are needed in place of round ones</translation>
    </message>
    <message>
        <source>il faut une virgule à la place du point-virgule</source>
        <translation>a comma is needed in place of the semicolon</translation>
    </message>
    <message>
        <source>il y a un caractère illisible</source>
        <translation>there is an unreadable character</translation>
    </message>
    <message>
        <source>le caractère «&#xa0;%1&#xa0;» n’a pas sa place ici</source>
        <translation>the character “%1” does not belong here</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>les serpents ne laissent aucune case libre</source>
        <translation>the snakes leave no free cell</translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>Classique</source>
        <translation>Classic</translation>
    </message>
    <message numerus="yes">
        <source>%n paires</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
    <message>
        <source>Table plus grande</source>
        <translation>Larger table</translation>
    </message>
    <message>
        <source>Table plus petite</source>
        <translation>Smaller table</translation>
    </message>
    <message>
        <source>Gagnez une partie de Memory.</source>
        <translation>Win a game of Memory.</translation>
    </message>
    <message>
        <source>Gagnez trois étoiles à Memory.</source>
        <translation>Earn three stars in Memory.</translation>
    </message>
    <message>
        <source>Videz une table de 6&#xa0;×&#xa0;6 à Memory.</source>
        <translation>Clear a 6 × 6 table in Memory.</translation>
    </message>
    <message>
        <source>Gagnez à Memory avec des lettres, des nombres ou des mots.</source>
        <translation>Win at Memory with letters, numbers or words.</translation>
    </message>
    <message>
        <source>Battez l’expert à Memory, sans aide.</source>
        <translation>Beat the expert at Memory, without help.</translation>
    </message>
    <message>
        <source>seconde chance</source>
        <translation>second chance</translation>
    </message>
    <message>
        <source>Deux cartes de plus.</source>
        <translation>Two more cards.</translation>
    </message>
    <message>
        <source>Des points à compter.</source>
        <translation>Dots to count.</translation>
    </message>
    <message>
        <source>Une seconde pour retenir.</source>
        <translation>One second to remember.</translation>
    </message>
    <message>
        <source>Majuscules et minuscules.</source>
        <translation>Capitals and small letters.</translation>
    </message>
    <message>
        <source>Un duel de mémoire.</source>
        <translation>A duel of memory.</translation>
    </message>
    <message>
        <source>Des mots et des images.</source>
        <translation>Words and pictures.</translation>
    </message>
</context>
<context>
    <name>MemoryFrontend</name>
    <message>
        <source>Retrouvez toutes les paires.</source>
        <translation>Find all the pairs.</translation>
    </message>
    <message>
        <source>Retournez une carte, puis une autre. Si elles vont ensemble, elles quittent la table. Sinon, elles restent visibles jusqu’à votre prochain clic&#xa0;: prenez le temps de les retenir.</source>
        <translation>Turn over one card, then another. If they go together, they leave the table. If not, they stay face up until your next click: take the time to remember them.</translation>
    </message>
    <message>
        <source>Seul, videz la table en aussi peu de coups que possible. Un coup commence chaque fois que vous retournez une première carte.</source>
        <translation>On your own, clear the table in as few moves as you can. A move starts each time you turn over a first card.</translation>
    </message>
    <message>
        <source>À plusieurs, qui trouve une paire la garde et rejoue. Celui qui en a le plus à la fin gagne.</source>
        <translation>With several players, whoever finds a pair keeps it and plays again. The one with the most at the end wins.</translation>
    </message>
    <message>
        <source>Record&#xa0;: %1</source>
        <translation>Record: %1</translation>
    </message>
    <message>
        <source>Le bouton à côté du titre propose d’autres tables, des lettres, des nombres, des multiplications, et vos propres photos ou vos propres mots.</source>
        <translation>The button beside the title offers other tables, letters, numbers, times tables, and your own photos or words.</translation>
    </message>
    <message>
        <source>Le coup de pouce donne une seconde chance&#xa0;: après sa première erreur, on rejoue avant de passer la main.</source>
        <translation>The boost is a second chance: after your first miss, you play again before the turn passes.</translation>
    </message>
</context>
<context>
    <name>MemoryOptions</name>
    <message>
        <source>reste jusqu’au clic suivant</source>
        <translation>stays up until the next click</translation>
    </message>
    <message numerus="yes">
        <source>se cache après %n secondes</source>
        <translation>
            <numerusform>turns back after %n second</numerusform>
            <numerusform>turns back after %n seconds</numerusform>
        </translation>
    </message>
    <message>
        <source>Une paire ratée</source>
        <translation>A missed pair</translation>
    </message>
</context>
<context>
    <name>MemoryScene</name>
    <message>
        <source>vide</source>
        <translation>empty</translation>
    </message>
    <message>
        <source>carte cachée</source>
        <translation>face-down card</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message numerus="yes">
        <source>%n paquets</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photos</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n niveaux</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n profils</source>
        <translation>
            <numerusform>%n profile</numerusform>
            <numerusform>%n profiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n résultats</source>
        <translation>
            <numerusform>%n result</numerusform>
            <numerusform>%n results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parties commencées</source>
        <translation>
            <numerusform>%n unfinished game</numerusform>
            <numerusform>%n unfinished games</numerusform>
        </translation>
    </message>
    <message>
        <source>Rien de nouveau&#xa0;: tout était déjà là.</source>
        <translation>Nothing new: it was all here already.</translation>
    </message>
    <message>
        <source>Récré a ajouté %1.</source>
        <translation>Récré has added %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n tournois</source>
        <translation>
            <numerusform>%n tournament</numerusform>
            <numerusform>%n tournaments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n classes</source>
        <translation>
            <numerusform>%n class</numerusform>
            <numerusform>%n classes</numerusform>
        </translation>
    </message>
    <message>
        <source>Récré a mis à jour %1.</source>
        <translation>Récré has updated %1.</translation>
    </message>
    <message>
        <source>Récré a mis à la corbeille %1.</source>
        <translation>Récré has moved %1 to the trash.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;»</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» a été modifié sur deux ordinateurs à la fois. Tous gardent la même version&#xa0;; l’autre est dans la corbeille.</source>
        <translation>“%1” was changed on two computers at once. All keep the same version; the other is in the trash.</translation>
    </message>
    <message>
        <source>Deux ordinateurs ont donné chacun un nom à «&#xa0;%1&#xa0;». Tous gardent celui-ci.</source>
        <translation>Two computers each gave “%1” a name. All keep this one.</translation>
    </message>
    <message>
        <source>Un adulte a retiré %1 de tous les ordinateurs&#xa0;: voyez la corbeille.</source>
        <translation>An adult has removed %1 from every computer: see the trash.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» s’appelle maintenant «&#xa0;%2&#xa0;» sur cet ordinateur.</source>
        <translation>“%1” is now called “%2” on this computer.</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>Le secret&#xa0;: ne vous occuper que d’une rangée à la fois, de haut en bas.</source>
        <translation>The secret: look after one row at a time, from top to bottom.</translation>
    </message>
    <message>
        <source>La grande grille se résout de la même façon. À vous de trouver les tuiles&#xa0;; «&#xa0;Indice&#xa0;» vous les montre.</source>
        <translation>The big grid is solved the same way. Now you find the tiles; “Hint” shows them to you.</translation>
    </message>
    <message>
        <source>Rangée %1&#xa0;: cliquez juste en dessous de chaque tuile jaune. Elle devient bleue, sans déranger ses voisines.</source>
        <translation>Row %1: click just below each yellow tile. It turns blue, without upsetting its neighbours.</translation>
    </message>
    <message>
        <source>Rangée %1&#xa0;: cliquez juste en dessous de chaque tuile bleue. Elle devient jaune, sans déranger ses voisines.</source>
        <translation>Row %1: click just below each blue tile. It turns yellow, without upsetting its neighbours.</translation>
    </message>
    <message>
        <source>Ce clic a dérangé la première rangée. Cliquez sur la tuile entourée pour la remettre en ordre.</source>
        <translation>That click upset the top row. Click on the ringed tile to put it right.</translation>
    </message>
    <message>
        <source>Parfois, la dernière rangée résiste. Pour savoir comment l’atteindre, faisons une expérience sur une grille propre.</source>
        <translation>Sometimes the last row resists. To learn how to reach it, let’s try an experiment on a clean grid.</translation>
    </message>
    <message>
        <source>Chaque tuile du haut change toujours les mêmes tuiles du bas&#xa0;: voici leurs fils.</source>
        <translation>Each top tile always changes the same bottom tiles: here are their threads.</translation>
    </message>
    <message>
        <source>Cette fois, il faudra deux tuiles du haut. Descendez d’abord jusqu’à la dernière rangée.</source>
        <translation>This time it will take two top tiles. First work down to the last row.</translation>
    </message>
    <message>
        <source>Cette fois, deux fils vont se rencontrer. Descendez d’abord jusqu’à la dernière rangée.</source>
        <translation>This time two threads will meet. First work down to the last row.</translation>
    </message>
    <message>
        <source>La grille grandit, la méthode reste. À vous de trouver les tuiles&#xa0;; «&#xa0;Indice&#xa0;» vous les montre.</source>
        <translation>The grid grows, the method stays. Find the tiles yourself; “Hint” shows them.</translation>
    </message>
    <message>
        <source>Que va-t-il rester tout en bas&#xa0;?</source>
        <translation>What will be left at the very bottom?</translation>
    </message>
    <message>
        <source>Fil de la colonne %1, vers le bas&#xa0;: %2.</source>
        <translation>Thread from column %1, down to: %2.</translation>
    </message>
    <message>
        <source>Cliquez sur une tuile de la première rangée, celle que vous voulez.</source>
        <translation>Click a tile in the first row, whichever you like.</translation>
    </message>
    <message>
        <source>Ces fils ne mènent pas aux bonnes tuiles. Cliquez sur la tuile entourée.</source>
        <translation>These threads do not lead to the right tiles. Click the ringed tile.</translation>
    </message>
    <message>
        <source>Encore la tuile entourée, dans la première rangée. Puis redescendez.</source>
        <translation>Now the ringed tile, in the first row. Then work down again.</translation>
    </message>
    <message>
        <source>Votre clic du haut a changé ces tuiles du bas, et il les changera à chaque fois&#xa0;! Pour les remettre, cliquez de nouveau en haut, puis redescendez.</source>
        <translation>Your click at the top changed these bottom tiles, and it will change them every time! To put them back, click at the top again, then work down.</translation>
    </message>
    <message>
        <source>Quelle tuile du haut atteint les tuiles à changer, et elles seules&#xa0;? Cliquez dessus, puis redescendez.</source>
        <translation>Which top tile reaches the tiles to change, and no others? Click it, then work down.</translation>
    </message>
    <message>
        <source>Suivez les fils&#xa0;: les tuiles marquées en haut changent celles qui restent en bas. Cliquez sur celles du haut, puis redescendez.</source>
        <translation>Follow the threads: the marked top tiles change those left at the bottom. Click the top ones, then work down again.</translation>
    </message>
    <message>
        <source>Une tuile atteinte par deux fils change deux fois&#xa0;: elle reste comme elle est.</source>
        <translation>A tile reached by two threads changes twice: it stays as it is.</translation>
    </message>
</context>
<context>
    <name>Morpion</name>
    <message>
        <source>%1 à la suite sur %2</source>
        <translation>%1 in a row on %2</translation>
    </message>
    <message>
        <source>Classique</source>
        <translation>Classic</translation>
    </message>
    <message>
        <source>Morpion d’écolier</source>
        <translation>Five in a row</translation>
    </message>
    <message>
        <source>cinq tout juste</source>
        <translation>exactly five</translation>
    </message>
    <message>
        <source>Gagnez une partie de Morpion.</source>
        <translation>Win a game of Morpion.</translation>
    </message>
    <message>
        <source>Battez l’ordinateur normal au Morpion.</source>
        <translation>Beat the normal computer at Morpion.</translation>
    </message>
    <message>
        <source>Alignez cinq marques au Morpion.</source>
        <translation>Line up five marks in Morpion.</translation>
    </message>
    <message>
        <source>Battez l’ordinateur difficile au Morpion, sans aide.</source>
        <translation>Beat the hard computer at Morpion, without help.</translation>
    </message>
    <message>
        <source>Battez l’expert au Morpion, sur une grande grille et sans aide.</source>
        <translation>Beat the expert at Morpion, on a large grid and without help.</translation>
    </message>
    <message>
        <source>ange gardien</source>
        <translation>guardian angel</translation>
    </message>
    <message>
        <source>Une grille plus grande.</source>
        <translation>A larger grid.</translation>
    </message>
    <message>
        <source>Une grille en longueur.</source>
        <translation>A long grid.</translation>
    </message>
    <message>
        <source>L’ordinateur commence.</source>
        <translation>The computer starts.</translation>
    </message>
    <message>
        <source>Alignez quatre marques.</source>
        <translation>Line up four marks.</translation>
    </message>
    <message>
        <source>Alignez cinq marques.</source>
        <translation>Line up five marks.</translation>
    </message>
    <message>
        <source>Super-morpion</source>
        <translation>Ultimate Morpion</translation>
    </message>
    <message>
        <source>Quatre en ligne</source>
        <translation>Four in a row</translation>
    </message>
    <message>
        <source>pions qui tombent</source>
        <translation>falling discs</translation>
    </message>
    <message>
        <source>Cette fois, c’est Quatre en ligne.</source>
        <translation>This time it is Four in a row.</translation>
    </message>
    <message>
        <source>Cette fois, c’est le Super-morpion.</source>
        <translation>This time it is Ultimate Morpion.</translation>
    </message>
    <message>
        <source>Gagnez une partie de Quatre en ligne.</source>
        <translation>Win a game of Four in a row.</translation>
    </message>
    <message>
        <source>Gagnez une partie de Super-morpion.</source>
        <translation>Win a game of Ultimate Morpion.</translation>
    </message>
    <message>
        <source>Les pions tombent.</source>
        <translation>The discs fall.</translation>
    </message>
    <message>
        <source>Neuf morpions en un.</source>
        <translation>Nine boards in one.</translation>
    </message>
</context>
<context>
    <name>MorpionFrontend</name>
    <message>
        <source>Alignez vos marques.</source>
        <translation>Line up your marks.</translation>
    </message>
    <message>
        <source>Chacun son tour, posez votre marque, croix ou rond, sur une case libre.</source>
        <translation>Take turns to put your mark, a cross or a nought, on a free cell.</translation>
    </message>
    <message>
        <source>Le premier qui en aligne assez, en ligne, en colonne ou en diagonale, gagne&#xa0;: trois sur la grille classique, cinq au morpion d’écolier. Si plus personne ne peut y arriver, le match est nul.</source>
        <translation>The first to line up enough of them, across, down or diagonally, wins: three on the classic grid, five in Five in a row. If nobody can do so any more, the game is a draw.</translation>
    </message>
    <message>
        <source>Pour gagner, créez deux menaces d’un seul coup&#xa0;: votre adversaire ne pourra en bloquer qu’une.</source>
        <translation>To win, make two threats with one move: your opponent can block only one.</translation>
    </message>
    <message>
        <source>L’ordinateur a quatre niveaux. Sur la grille classique, l’expert ne perd jamais.</source>
        <translation>The computer has four levels. On the classic grid, the expert never loses.</translation>
    </message>
    <message>
        <source>Le coup de pouce est un ange gardien&#xa0;: une étoile montre la case qui gagne, un bouclier celle qu’il faut bloquer.</source>
        <translation>The boost is a guardian angel: a star shows the cell that wins, and a shield the one to block.</translation>
    </message>
    <message>
        <source>À Quatre en ligne, choisissez une colonne&#xa0;: votre pion tombe jusqu’en bas.</source>
        <translation>In Four in a row, choose a column: your disc falls to the bottom.</translation>
    </message>
    <message>
        <source>Au Super-morpion, il y a neuf petites grilles. La case où vous jouez désigne celle où jouera votre adversaire&#xa0;; si elle est gagnée ou pleine, il joue où il veut. Gagnez trois grilles alignées.</source>
        <translation>Ultimate Morpion has nine small boards. The cell that you play picks the board where your opponent plays; if it is won or full, they play where they like. Win three boards in a row.</translation>
    </message>
</context>
<context>
    <name>MorpionOptions</name>
    <message>
        <source>5, pas une de plus</source>
        <translation>5, and no more</translation>
    </message>
    <message>
        <source>Marques à aligner</source>
        <translation>Marks in a row</translation>
    </message>
    <message>
        <source>Qui commence</source>
        <translation>Who starts</translation>
    </message>
    <message>
        <source>Les croix</source>
        <translation>Crosses</translation>
    </message>
    <message>
        <source>Les ronds</source>
        <translation>Noughts</translation>
    </message>
    <message>
        <source>Chacun son tour</source>
        <translation>Each in turn</translation>
    </message>
    <message>
        <source>la grille est trop petite pour aligner %1 marques</source>
        <translation>the grid is too small for a line of %1 marks</translation>
    </message>
    <message>
        <source>la règle «&#xa0;exact&#xa0;» ne vaut que pour cinq marques</source>
        <translation>the “exact” rule only applies to five marks</translation>
    </message>
    <message>
        <source>Les pions tombent au bas de leur colonne</source>
        <translation>Discs fall to the bottom of their column</translation>
    </message>
    <message>
        <source>le Super-morpion a ses propres grilles&#xa0;: il ne prend ni «&#xa0;size&#xa0;», ni «&#xa0;line&#xa0;», ni «&#xa0;gravity&#xa0;»</source>
        <translation>Ultimate Morpion has its own boards: it takes none of “size”, “line” and “gravity”</translation>
    </message>
</context>
<context>
    <name>MorpionScene</name>
    <message>
        <source>libre</source>
        <translation>free</translation>
    </message>
    <message>
        <source>croix</source>
        <translation>cross</translation>
    </message>
    <message>
        <source>rond</source>
        <translation>nought</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>le coup n° %1, «&#xa0;%2&#xa0;», est illisible</source>
        <translation>move no. %1, “%2”, cannot be read</translation>
    </message>
    <message>
        <source>la partie dépasse la limite de dix millions de coups</source>
        <translation>the game is over the limit of ten million moves</translation>
    </message>
</context>
<context>
    <name>NestedScene</name>
    <message>
        <source>en haut à gauche</source>
        <translation>at the top left</translation>
    </message>
    <message>
        <source>en haut</source>
        <translation>at the top</translation>
    </message>
    <message>
        <source>en haut à droite</source>
        <translation>at the top right</translation>
    </message>
    <message>
        <source>à gauche</source>
        <translation>on the left</translation>
    </message>
    <message>
        <source>au centre</source>
        <translation>in the centre</translation>
    </message>
    <message>
        <source>à droite</source>
        <translation>on the right</translation>
    </message>
    <message>
        <source>en bas à gauche</source>
        <translation>at the bottom left</translation>
    </message>
    <message>
        <source>en bas</source>
        <translation>at the bottom</translation>
    </message>
    <message>
        <source>en bas à droite</source>
        <translation>at the bottom right</translation>
    </message>
    <message>
        <source>%1, grille gagnée par les croix</source>
        <translation>%1, board won by the crosses</translation>
    </message>
    <message>
        <source>%1, grille gagnée par les ronds</source>
        <translation>%1, board won by the noughts</translation>
    </message>
    <message>
        <source>%1, hors de la grille à jouer</source>
        <translation>%1, outside the board to play</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>La partie précédente est mise de côté.</source>
        <translation>The previous game has been put aside.</translation>
    </message>
    <message>
        <source>La reprendre</source>
        <translation>Resume it</translation>
    </message>
    <message>
        <source>Si vous regardez cette solution, vous ne pourrez plus faire de record sur cette grille aujourd’hui.</source>
        <translation>If you watch this solution, you cannot set a record on this grid today.</translation>
    </message>
    <message>
        <source>Seule votre première victoire du jour compte pour le record.</source>
        <translation>Only your first win of the day counts for the record.</translation>
    </message>
    <message>
        <source>Entraînement&#xa0;: vous avez vu un indice ou la solution. Cette grille comptera de nouveau pour le record demain.</source>
        <translation>Practice: you have seen a hint or the solution. This grid will count for the record again tomorrow.</translation>
    </message>
    <message>
        <source>Entraînement&#xa0;: cette donne a déjà été jouée ou regardée, donc la partie ne compte pas pour le record.</source>
        <translation>Practice: this deal has been played or watched before, so the game sets no record.</translation>
    </message>
    <message>
        <source>Entraînement&#xa0;: vous connaissez déjà ce défi, donc cette partie ne compte pas pour le record.</source>
        <translation>Practice: you already know this challenge, so this game does not count for the record.</translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>Largeur et hauteur</source>
        <translation>Width and height</translation>
    </message>
    <message>
        <source>Difficulté</source>
        <translation>Difficulty</translation>
    </message>
</context>
<context>
    <name>Outfit</name>
    <message>
        <source>Sans chapeau</source>
        <translation>No hat</translation>
    </message>
    <message>
        <source>Chapeau de fête</source>
        <translation>Party hat</translation>
    </message>
    <message>
        <source>Haut-de-forme</source>
        <translation>Top hat</translation>
    </message>
    <message>
        <source>Casquette</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Béret</source>
        <translation>Beret</translation>
    </message>
    <message>
        <source>Chapeau de pirate</source>
        <translation>Pirate’s hat</translation>
    </message>
    <message>
        <source>Chapeau de magicien</source>
        <translation>Wizard’s hat</translation>
    </message>
    <message>
        <source>Chapeau de cow-boy</source>
        <translation>Cowboy hat</translation>
    </message>
    <message>
        <source>Toque de chef</source>
        <translation>Chef’s hat</translation>
    </message>
    <message>
        <source>Casque de Viking</source>
        <translation>Viking helmet</translation>
    </message>
    <message>
        <source>Couronne de fleurs</source>
        <translation>Crown of flowers</translation>
    </message>
    <message>
        <source>Bonnet à pompon</source>
        <translation>Bobble hat</translation>
    </message>
    <message>
        <source>Chapeau de paille</source>
        <translation>Straw hat</translation>
    </message>
    <message>
        <source>Chapeau de savant</source>
        <translation>Scholar’s cap</translation>
    </message>
    <message>
        <source>Casquette à hélice</source>
        <translation>Propeller cap</translation>
    </message>
    <message>
        <source>Casque de pompier</source>
        <translation>Firefighter’s helmet</translation>
    </message>
    <message>
        <source>Grand nœud</source>
        <translation>Big bow</translation>
    </message>
    <message>
        <source>Chapeau d’aventure</source>
        <translation>Explorer’s hat</translation>
    </message>
    <message>
        <source>Bonnet à grelots</source>
        <translation>Jester’s cap</translation>
    </message>
    <message>
        <source>Casque de chevalier</source>
        <translation>Knight’s helmet</translation>
    </message>
    <message>
        <source>Diadème</source>
        <translation>Tiara</translation>
    </message>
    <message>
        <source>Serpent ordinaire</source>
        <translation>Plain snake</translation>
    </message>
    <message>
        <source>Serpent à pois</source>
        <translation>Spotted snake</translation>
    </message>
    <message>
        <source>Serpent à rayures</source>
        <translation>Striped snake</translation>
    </message>
    <message>
        <source>Serpent route</source>
        <translation>Road snake</translation>
    </message>
    <message>
        <source>Serpent à zigzags</source>
        <translation>Zigzag snake</translation>
    </message>
    <message>
        <source>Serpent à losanges</source>
        <translation>Diamond snake</translation>
    </message>
    <message>
        <source>Serpent à cœurs</source>
        <translation>Heart snake</translation>
    </message>
    <message>
        <source>Serpent étoilé</source>
        <translation>Starry snake</translation>
    </message>
    <message>
        <source>Serpent dragon</source>
        <translation>Dragon snake</translation>
    </message>
    <message>
        <source>Serpent fleuri</source>
        <translation>Flowery snake</translation>
    </message>
    <message>
        <source>Serpent éclair</source>
        <translation>Lightning snake</translation>
    </message>
    <message>
        <source>Cartes ordinaires</source>
        <translation>Plain cards</translation>
    </message>
    <message>
        <source>Cartes de la nuit</source>
        <translation>Night cards</translation>
    </message>
    <message>
        <source>Cartes de la mer</source>
        <translation>Sea cards</translation>
    </message>
    <message>
        <source>Cartes écossaises</source>
        <translation>Tartan cards</translation>
    </message>
    <message>
        <source>Cartes de la ruche</source>
        <translation>Beehive cards</translation>
    </message>
    <message>
        <source>Cartes de la jungle</source>
        <translation>Jungle cards</translation>
    </message>
    <message>
        <source>Cartes bonbon</source>
        <translation>Candy cards</translation>
    </message>
    <message>
        <source>Cartes du cirque</source>
        <translation>Circus cards</translation>
    </message>
    <message>
        <source>Cartes de l’espace</source>
        <translation>Space cards</translation>
    </message>
    <message>
        <source>Cartes des neiges</source>
        <translation>Snow cards</translation>
    </message>
    <message>
        <source>Cartes du château</source>
        <translation>Castle cards</translation>
    </message>
    <message>
        <source>Raquette ordinaire</source>
        <translation>Plain paddle</translation>
    </message>
    <message>
        <source>Raquette sucre d’orge</source>
        <translation>Candy cane paddle</translation>
    </message>
    <message>
        <source>Raquette crayon</source>
        <translation>Pencil paddle</translation>
    </message>
    <message>
        <source>Raquette bambou</source>
        <translation>Bamboo paddle</translation>
    </message>
    <message>
        <source>Raquette en briques</source>
        <translation>Brick paddle</translation>
    </message>
    <message>
        <source>Raquette piano</source>
        <translation>Piano paddle</translation>
    </message>
    <message>
        <source>Raquette de surf</source>
        <translation>Surfboard paddle</translation>
    </message>
    <message>
        <source>Raquette fusée</source>
        <translation>Rocket paddle</translation>
    </message>
    <message>
        <source>Balle ordinaire</source>
        <translation>Plain ball</translation>
    </message>
    <message>
        <source>Balle à bulles</source>
        <translation>Bubble ball</translation>
    </message>
    <message>
        <source>Balle étoile filante</source>
        <translation>Shooting star ball</translation>
    </message>
    <message>
        <source>Balle à cœurs</source>
        <translation>Heart ball</translation>
    </message>
    <message>
        <source>Balle d’automne</source>
        <translation>Autumn ball</translation>
    </message>
    <message>
        <source>Balle musicale</source>
        <translation>Musical ball</translation>
    </message>
    <message>
        <source>Balle arc-en-ciel</source>
        <translation>Rainbow ball</translation>
    </message>
    <message>
        <source>Balle de feu</source>
        <translation>Fireball</translation>
    </message>
    <message>
        <source>Marques au stylo</source>
        <translation>Pen marks</translation>
    </message>
    <message>
        <source>Marques à la craie</source>
        <translation>Chalk marks</translation>
    </message>
    <message>
        <source>Marques au pinceau</source>
        <translation>Brush marks</translation>
    </message>
    <message>
        <source>Marques en corde</source>
        <translation>Rope marks</translation>
    </message>
    <message>
        <source>Marques au néon</source>
        <translation>Neon marks</translation>
    </message>
    <message>
        <source>Marques en perles</source>
        <translation>Bead marks</translation>
    </message>
    <message>
        <source>Marques fleuries</source>
        <translation>Flower marks</translation>
    </message>
    <message>
        <source>Sans autocollant</source>
        <translation>No sticker</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Manette %1</source>
        <translation>Gamepad %1</translation>
    </message>
</context>
<context>
    <name>PairList</name>
    <message>
        <source>la liste ne contient aucune paire, et il en faut au moins %1</source>
        <translation>the list holds no pair, and at least %1 are needed</translation>
    </message>
    <message>
        <source>la liste ne contient qu’une paire, et il en faut au moins %1</source>
        <translation>the list holds only one pair, and at least %1 are needed</translation>
    </message>
    <message>
        <source>caractère illisible</source>
        <translation>unreadable character</translation>
    </message>
    <message>
        <source>il manque une carte</source>
        <translation>a card is missing</translation>
    </message>
    <message>
        <source>plus de %1 caractères</source>
        <translation>over %1 characters</translation>
    </message>
    <message>
        <source>paire en double</source>
        <translation>repeated pair</translation>
    </message>
    <message>
        <source>la liste dépasse la limite de %1 paires</source>
        <translation>the list is over the limit of %1 pairs</translation>
    </message>
    <message>
        <source>Des paires ont un mot en commun, et ne seront jamais ensemble&#xa0;: une table en aura %1 au plus.</source>
        <translation>Some pairs share a word, and will never be dealt together: a table will have %1 at most.</translation>
    </message>
</context>
<context>
    <name>PaperGrid</name>
    <message>
        <source>%1 · page %2 sur %3</source>
        <translation>%1 · page %2 of %3</translation>
    </message>
</context>
<context>
    <name>ParticipantLabel</name>
    <message>
        <source>Invité</source>
        <translation>Guest</translation>
    </message>
    <message>
        <source>Bip</source>
        <translation>Beep</translation>
    </message>
    <message>
        <source>Boulon</source>
        <translation>Bolt</translation>
    </message>
    <message>
        <source>Déclic</source>
        <translation>Spark</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>Turbo</translation>
    </message>
</context>
<context>
    <name>PhotoFile</name>
    <message>
        <source>vous n’avez pas le droit de lire ce fichier</source>
        <translation>you are not allowed to read this file</translation>
    </message>
    <message>
        <source>le fichier est vide&#xa0;; copiez de nouveau la photo depuis l’appareil</source>
        <translation>the file is empty; copy the photo from the device again</translation>
    </message>
    <message>
        <source>ce n’est pas une photo JPEG, PNG ou WebP&#xa0;; si c’est une image, convertissez-la en JPEG</source>
        <translation>this is not a JPEG, PNG or WebP photo; if it is a picture, convert it to JPEG</translation>
    </message>
    <message>
        <source>c’est une vidéo&#xa0;; choisissez une photo, ou faites une capture d’écran de la vidéo</source>
        <translation>this is a video; choose a photo, or take a screenshot of the video</translation>
    </message>
    <message>
        <source>Récré ne lit pas le format HEIC sur cet ordinateur&#xa0;; convertissez la photo en JPEG. Sur un iPhone, choisissez «&#xa0;Le plus compatible&#xa0;» dans Réglages › Appareil photo › Formats pour les prochaines</source>
        <translation>Récré cannot read the HEIC format on this computer; convert the photo to JPEG. On an iPhone, choose “Most Compatible” in Settings › Camera › Formats for the next ones</translation>
    </message>
    <message>
        <source>Récré ne lit pas le format %1 sur cet ordinateur&#xa0;; convertissez la photo en JPEG</source>
        <translation>Récré cannot read the %1 format on this computer; convert the photo to JPEG</translation>
    </message>
    <message>
        <source>le fichier est tronqué ou abîmé&#xa0;; copiez de nouveau la photo depuis l’appareil</source>
        <translation>the file is truncated or damaged; copy the photo from the device again</translation>
    </message>
    <message>
        <source>l’image dépasse la limite de %1 mégapixels&#xa0;; enregistrez-en une copie plus petite</source>
        <translation>the picture is over the limit of %1 megapixels; save a smaller copy of it</translation>
    </message>
    <message>
        <source>la photo n’a pas pu être convertie</source>
        <translation>the photo could not be converted</translation>
    </message>
</context>
<context>
    <name>PhotoFolder</name>
    <message>
        <source>ce dossier n’existe pas</source>
        <translation>this folder does not exist</translation>
    </message>
    <message>
        <source>c’est un fichier&#xa0;; choisissez le dossier qui contient les photos</source>
        <translation>it is a file; choose the folder that holds the photos</translation>
    </message>
    <message>
        <source>vous n’avez pas le droit de lire ce dossier</source>
        <translation>you are not allowed to read this folder</translation>
    </message>
    <message>
        <source>le format %1 n’est pas pris en charge&#xa0;; convertissez la photo en JPEG</source>
        <translation>the %1 format is not supported; convert the photo to JPEG</translation>
    </message>
    <message>
        <source>les liens vers d’autres dossiers ne sont pas suivis</source>
        <translation>links to other folders are not followed</translation>
    </message>
    <message>
        <source>seuls %1 niveaux de sous-dossiers sont parcourus</source>
        <translation>only %1 levels of subfolders are searched</translation>
    </message>
    <message>
        <source>ce dossier dépasse la limite de %1 photos&#xa0;; choisissez un dossier plus petit</source>
        <translation>this folder is over the limit of %1 photos; choose a smaller one</translation>
    </message>
    <message>
        <source>ce dossier ne contient aucune photo JPEG, PNG ou WebP</source>
        <translation>this folder has no JPEG, PNG or WebP photo</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>le renard</source>
        <translation>fox</translation>
    </message>
    <message>
        <source>le hibou</source>
        <translation>owl</translation>
    </message>
    <message>
        <source>la baleine</source>
        <translation>whale</translation>
    </message>
    <message>
        <source>la tortue</source>
        <translation>turtle</translation>
    </message>
    <message>
        <source>le lapin</source>
        <translation>rabbit</translation>
    </message>
    <message>
        <source>l’éléphant</source>
        <translation>elephant</translation>
    </message>
    <message>
        <source>l’escargot</source>
        <translation>snail</translation>
    </message>
    <message>
        <source>le papillon</source>
        <translation>butterfly</translation>
    </message>
    <message>
        <source>le poisson</source>
        <translation>fish</translation>
    </message>
    <message>
        <source>le chat</source>
        <translation>cat</translation>
    </message>
    <message>
        <source>la coccinelle</source>
        <translation>ladybird</translation>
    </message>
    <message>
        <source>le manchot</source>
        <translation>penguin</translation>
    </message>
    <message>
        <source>la grenouille</source>
        <translation>frog</translation>
    </message>
    <message>
        <source>le crabe</source>
        <translation>crab</translation>
    </message>
    <message>
        <source>le hérisson</source>
        <translation>hedgehog</translation>
    </message>
    <message>
        <source>l’abeille</source>
        <translation>bee</translation>
    </message>
    <message>
        <source>la fraise</source>
        <translation>strawberry</translation>
    </message>
    <message>
        <source>les cerises</source>
        <translation>cherries</translation>
    </message>
    <message>
        <source>la banane</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>la carotte</source>
        <translation>carrot</translation>
    </message>
    <message>
        <source>le champignon</source>
        <translation>mushroom</translation>
    </message>
    <message>
        <source>la poire</source>
        <translation>pear</translation>
    </message>
    <message>
        <source>le soleil</source>
        <translation>sun</translation>
    </message>
    <message>
        <source>la lune</source>
        <translation>moon</translation>
    </message>
    <message>
        <source>l’arbre</source>
        <translation>tree</translation>
    </message>
    <message>
        <source>la fleur</source>
        <translation>flower</translation>
    </message>
    <message>
        <source>le cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>la fusée</source>
        <translation>rocket</translation>
    </message>
    <message>
        <source>le bateau</source>
        <translation>boat</translation>
    </message>
    <message>
        <source>la maison</source>
        <translation>house</translation>
    </message>
    <message>
        <source>la voiture</source>
        <translation>car</translation>
    </message>
    <message>
        <source>la montgolfière</source>
        <translation>hot-air balloon</translation>
    </message>
    <message>
        <source>le parapluie</source>
        <translation>umbrella</translation>
    </message>
    <message>
        <source>la guitare</source>
        <translation>guitar</translation>
    </message>
    <message>
        <source>la clé</source>
        <translation>key</translation>
    </message>
    <message>
        <source>la couronne</source>
        <translation>crown</translation>
    </message>
    <message>
        <source>la girafe</source>
        <translation>giraffe</translation>
    </message>
    <message>
        <source>la poupée russe</source>
        <translation>nesting doll</translation>
    </message>
    <message>
        <source>la pieuvre</source>
        <translation>octopus</translation>
    </message>
    <message>
        <source>la coupe</source>
        <translation>cup</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Le numéro de la donne (0 par défaut).</source>
        <translation>The number of the deal (0 by default).</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Un réglage, comme size=5x8, line=4 ou players=person,hard.</source>
        <translation>A setting, such as size=5x8, line=4 or players=person,hard.</translation>
    </message>
    <message>
        <source>CLÉ=VALEUR</source>
        <translation>KEY=VALUE</translation>
    </message>
    <message>
        <source>Le niveau de Snake à jouer.</source>
        <translation>The Snake level to play.</translation>
    </message>
    <message>
        <source>FICHIER</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Le code de la partie à jouer, à la place du jeu.</source>
        <translation>The code of the game to play, in place of GAME.</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CODE</translation>
    </message>
    <message>
        <source>La partie enregistrée à continuer, à la place du jeu.</source>
        <translation>The saved game to continue, in place of GAME.</translation>
    </message>
    <message>
        <source>Les coups à jouer, séparés par des espaces.</source>
        <translation>The moves to play, separated by spaces.</translation>
    </message>
    <message>
        <source>COUPS</source>
        <translation>MOVES</translation>
    </message>
    <message>
        <source>L’ordinateur joue ensuite&#xa0;: easy, normal, hard ou expert.</source>
        <translation>The computer plays next: easy, normal, hard or expert.</translation>
    </message>
    <message>
        <source>NIVEAU</source>
        <translation>LEVEL</translation>
    </message>
    <message>
        <source>L’ordinateur s’arrête après N coups.</source>
        <translation>The computer stops after N moves.</translation>
    </message>
    <message>
        <source>Enregistre la partie.</source>
        <translation>Saves the game.</translation>
    </message>
    <message>
        <source>--bot-moves s’emploie avec --bot.</source>
        <translation>--bot-moves goes with --bot.</translation>
    </message>
    <message>
        <source>Le niveau «&#xa0;%1&#xa0;» n’existe pas&#xa0;: choisissez easy, normal, hard ou expert.</source>
        <translation>There is no level called “%1”: choose easy, normal, hard or expert.</translation>
    </message>
    <message>
        <source>--bot-moves attend un nombre entier, positif ou nul.</source>
        <translation>--bot-moves takes a whole number, zero or more.</translation>
    </message>
    <message>
        <source>--load et --code décident de toute la partie&#xa0;: n’indiquez ni jeu, ni donne, ni réglage.</source>
        <translation>--load and --code decide the whole game: give no game, deal or setting.</translation>
    </message>
    <message>
        <source>Indiquez un jeu parmi ceux-ci&#xa0;: %1.</source>
        <translation>Give one of these games: %1.</translation>
    </message>
    <message>
        <source>--level ne vaut que pour snake.</source>
        <translation>--level only applies to snake.</translation>
    </message>
    <message>
        <source>--seed attend un nombre entier, positif ou nul.</source>
        <translation>--seed takes a whole number, zero or more.</translation>
    </message>
    <message>
        <source>--set attend CLÉ=VALEUR, avec l’une de ces clés&#xa0;: %1.</source>
        <translation>--set takes KEY=VALUE, with one of these keys: %1.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» n’est pas un joueur&#xa0;: écrivez person, easy, normal, hard ou expert</source>
        <translation>“%1” is not a player: write person, easy, normal, hard or expert</translation>
    </message>
    <message>
        <source>le coup n° %1, «&#xa0;%2&#xa0;», vient après la fin de la partie</source>
        <translation>move no. %1, “%2”, comes after the end of the game</translation>
    </message>
    <message>
        <source>le coup n° %1, «&#xa0;%2&#xa0;», est contraire aux règles</source>
        <translation>move no. %1, “%2”, is against the rules</translation>
    </message>
    <message>
        <source>La liste de paires sur laquelle jouer à quiz ou à memory.</source>
        <translation>The list of pairs on which to play quiz or memory.</translation>
    </message>
    <message>
        <source>--deck ne vaut que pour quiz et memory.</source>
        <translation>--deck only applies to quiz and memory.</translation>
    </message>
</context>
<context>
    <name>PlayerFiles</name>
    <message>
        <source>«&#xa0;%1&#xa0;» contient deux fois la même personne</source>
        <translation>“%1” holds the same person twice</translation>
    </message>
    <message>
        <source>les parties en cours dépassent la limite de cinquante millions de coups</source>
        <translation>the games in progress are over the limit of fifty million moves</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» est tronqué</source>
        <translation>“%1” is cut short</translation>
    </message>
</context>
<context>
    <name>PlayerSelection</name>
    <message>
        <source>Choisissez qui joue.</source>
        <translation>Choose who plays.</translation>
    </message>
    <message>
        <source>Choisissez un adversaire.</source>
        <translation>Choose an opponent.</translation>
    </message>
    <message>
        <source>Un invité joue avec quelqu’un&#xa0;: choisissez aussi un profil.</source>
        <translation>A guest plays with somebody: choose a profile too.</translation>
    </message>
</context>
<context>
    <name>Pong</name>
    <message>
        <source>Classique</source>
        <translation>Classic</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>avec handicap</source>
        <translation>with a handicap</translation>
    </message>
    <message>
        <source>contre le mur</source>
        <translation>against the wall</translation>
    </message>
    <message>
        <source>en %1 points</source>
        <translation>first to %1</translation>
    </message>
    <message numerus="yes">
        <source>%n renvois</source>
        <translation>
            <numerusform>%n return</numerusform>
            <numerusform>%n returns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points d’avance</source>
        <translation>
            <numerusform>%n point ahead</numerusform>
            <numerusform>%n points ahead</numerusform>
        </translation>
    </message>
    <message>
        <source>petite raquette</source>
        <translation>small paddle</translation>
    </message>
    <message>
        <source>grande raquette</source>
        <translation>large paddle</translation>
    </message>
    <message>
        <source>raquette géante</source>
        <translation>giant paddle</translation>
    </message>
    <message>
        <source>Gagnez un match de Pong.</source>
        <translation>Win a match of Pong.</translation>
    </message>
    <message>
        <source>Battez l’ordinateur normal à Pong.</source>
        <translation>Beat the normal computer at Pong.</translation>
    </message>
    <message>
        <source>Gagnez un match de Pong en 21 points.</source>
        <translation>Win a 21-point match of Pong.</translation>
    </message>
    <message>
        <source>Battez l’ordinateur difficile à Pong.</source>
        <translation>Beat the hard computer at Pong.</translation>
    </message>
    <message>
        <source>Battez l’expert à Pong.</source>
        <translation>Beat the expert at Pong.</translation>
    </message>
    <message>
        <source>Une raquette géante.</source>
        <translation>A giant paddle.</translation>
    </message>
    <message>
        <source>La balle accélère.</source>
        <translation>The ball speeds up.</translation>
    </message>
    <message>
        <source>Des raquettes minuscules.</source>
        <translation>Tiny paddles.</translation>
    </message>
    <message>
        <source>avec bonus</source>
        <translation>with bonuses</translation>
    </message>
    <message numerus="yes">
        <source>%n vies</source>
        <translation>
            <numerusform>%n life</numerusform>
            <numerusform>%n lives</numerusform>
        </translation>
    </message>
    <message>
        <source>Cette fois, il y a des bonus.</source>
        <translation>This time there are bonuses.</translation>
    </message>
    <message>
        <source>Arène suivante</source>
        <translation>Next arena</translation>
    </message>
    <message>
        <source>Gagnez à Pong à trois ou à quatre.</source>
        <translation>Win at Pong with three or four players.</translation>
    </message>
    <message>
        <source>Gagnez la dernière arène de Pong.</source>
        <translation>Win Pong’s last arena.</translation>
    </message>
    <message>
        <source>Du sable sur le terrain.</source>
        <translation>Sand on the court.</translation>
    </message>
    <message>
        <source>Des bonus à attraper.</source>
        <translation>Bonuses to catch.</translation>
    </message>
    <message>
        <source>Un contre trois.</source>
        <translation>One against three.</translation>
    </message>
    <message>
        <source>Un flipper plein de bonus.</source>
        <translation>A pinball table full of bonuses.</translation>
    </message>
    <message>
        <source>Arène 1, plus dur</source>
        <translation>Arena 1, harder</translation>
    </message>
</context>
<context>
    <name>PongArena</name>
    <message>
        <source>Les cages</source>
        <translation>The goals</translation>
    </message>
    <message>
        <source>Les buts sont étroits&#xa0;: visez entre les poteaux.</source>
        <translation>The goals are narrow: aim between the posts.</translation>
    </message>
    <message>
        <source>L’aimant</source>
        <translation>The magnet</translation>
    </message>
    <message>
        <source>L’aimant attire la balle qui passe près de lui.</source>
        <translation>The magnet pulls a ball that passes near it.</translation>
    </message>
    <message>
        <source>Les piliers</source>
        <translation>The pillars</translation>
    </message>
    <message>
        <source>Un pilier peut vous renvoyer votre propre balle.</source>
        <translation>A pillar can send your own ball back to you.</translation>
    </message>
    <message>
        <source>La plage</source>
        <translation>The beach</translation>
    </message>
    <message>
        <source>Le sable freine la balle, qui repart ensuite.</source>
        <translation>Sand slows the ball, which then speeds on.</translation>
    </message>
    <message>
        <source>Les briques</source>
        <translation>The bricks</translation>
    </message>
    <message>
        <source>Une brique renvoie la balle, puis se casse.</source>
        <translation>A brick returns the ball, then breaks.</translation>
    </message>
    <message>
        <source>Les portails</source>
        <translation>The portals</translation>
    </message>
    <message>
        <source>La balle ressort par l’autre portail.</source>
        <translation>The ball comes out of the other portal.</translation>
    </message>
    <message>
        <source>Les portillons</source>
        <translation>The gates</translation>
    </message>
    <message>
        <source>On ne passe que dans le sens des flèches.</source>
        <translation>The ball passes only the way the arrows point.</translation>
    </message>
    <message>
        <source>L’ascenseur</source>
        <translation>The lift</translation>
    </message>
    <message>
        <source>Le mur monte et descend&#xa0;: tirez à côté.</source>
        <translation>The wall goes up and down: shoot past it.</translation>
    </message>
    <message>
        <source>Le grand vent</source>
        <translation>The gale</translation>
    </message>
    <message>
        <source>Le vent pousse la balle dans le sens des flèches.</source>
        <translation>The wind pushes the ball the way the arrows point.</translation>
    </message>
    <message>
        <source>Le flipper</source>
        <translation>Pinball</translation>
    </message>
    <message>
        <source>Les champignons relancent la balle plus fort.</source>
        <translation>The bumpers send the ball on harder.</translation>
    </message>
    <message>
        <source>Le turbo</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Sur les pistes, la balle file deux fois plus vite.</source>
        <translation>On the tracks, the ball goes twice as fast.</translation>
    </message>
    <message>
        <source>Les jumelles</source>
        <translation>The twins</translation>
    </message>
    <message>
        <source>Deux balles à la fois, et chacune vaut un point&#xa0;!</source>
        <translation>Two balls at once, and each is worth a point!</translation>
    </message>
</context>
<context>
    <name>PongFrontend</name>
    <message>
        <source>Renvoyez toutes les balles.</source>
        <translation>Return every ball.</translation>
    </message>
    <message>
        <source>Montez et descendez votre raquette pour renvoyer la balle. Chaque balle manquée donne un point à l’adversaire&#xa0;; le premier à 11 gagne.</source>
        <translation>Move your paddle up and down to return the ball. Each missed ball gives your opponent a point; the first to 11 wins.</translation>
    </message>
    <message>
        <source>En «&#xa0;Arcade&#xa0;», plus la balle touche la raquette près du bord, plus elle repart de biais, et elle accélère au fil de l’échange. En «&#xa0;Classique&#xa0;», elle garde son angle et sa vitesse.</source>
        <translation>In “Arcade”, the nearer the end of the paddle the ball lands, the steeper it leaves, and it speeds up as the rally goes on. In “Classic”, it keeps its angle and its speed.</translation>
    </message>
    <message>
        <source>À trois ou quatre, chacun garde un mur et a cinq vies&#xa0;; le dernier en vie gagne. Les raquettes du haut et du bas vont à gauche et à droite.</source>
        <translation>With three or four players, each guards a wall and has five lives; the last one in wins. The top and bottom paddles go left and right.</translation>
    </message>
    <message>
        <source>Un bonus va au dernier joueur qui a renvoyé la balle qui le touche, pour dix secondes au plus. Dans les douze arènes, gagnez avec de l’avance pour avoir trois étoiles.</source>
        <translation>A bonus goes to whoever last returned the ball that touches it, for ten seconds at most. In the twelve arenas, win by a wide lead for three stars.</translation>
    </message>
    <message>
        <source>Jouez contre l’ordinateur, à plusieurs sur le même clavier, ou contre un mur. Le coup de pouce agrandit la raquette&#xa0;; «&#xa0;Plus d’options&#xa0;» propose d’autres tailles.</source>
        <translation>Play against the computer, with others on the same keyboard, or against a wall. The boost enlarges the paddle; “More options” offers other sizes.</translation>
    </message>
    <message>
        <source>La raquette suit aussi la souris, ou un doigt de son côté du terrain. Espace met en pause.</source>
        <translation>The paddle also follows the mouse, or a finger on its side of the court. Space pauses.</translation>
    </message>
    <message numerus="yes">
        <source>%n arènes réussies</source>
        <translation>
            <numerusform>%n arena won</numerusform>
            <numerusform>%n arenas won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PongOptions</name>
    <message>
        <source>petite</source>
        <translation>small</translation>
    </message>
    <message>
        <source>normale</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>grande</source>
        <translation>large</translation>
    </message>
    <message>
        <source>géante</source>
        <translation>giant</translation>
    </message>
    <message>
        <source>Raquette de gauche</source>
        <translation>Left paddle</translation>
    </message>
    <message>
        <source>Raquette de droite</source>
        <translation>Right paddle</translation>
    </message>
    <message>
        <source>une arène se joue à deux</source>
        <translation>an arena is for two players</translation>
    </message>
    <message>
        <source>les bonus ne se gagnent que dans une partie à plusieurs</source>
        <translation>bonuses need a game with several players</translation>
    </message>
    <message>
        <source>Raquette du haut</source>
        <translation>Top paddle</translation>
    </message>
    <message>
        <source>Raquette du bas</source>
        <translation>Bottom paddle</translation>
    </message>
    <message>
        <source>Avec des bonus</source>
        <translation>With bonuses</translation>
    </message>
    <message>
        <source>les vies ne se comptent qu’à trois ou quatre</source>
        <translation>lives are counted only with three or four players</translation>
    </message>
    <message>
        <source>une taille de raquette est donnée à une place vide</source>
        <translation>a paddle size is given to an empty seat</translation>
    </message>
    <message>
        <source>Vies</source>
        <translation>Lives</translation>
    </message>
</context>
<context>
    <name>PongScene</name>
    <message>
        <source>Cliquez ou appuyez sur une flèche</source>
        <translation>Click, or press an arrow key</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Renard</source>
        <translation>Fox</translation>
    </message>
</context>
<context>
    <name>ProfileRepository</name>
    <message>
        <source>ce profil n’est plus dans la corbeille</source>
        <translation>this profile is no longer in the trash</translation>
    </message>
</context>
<context>
    <name>ProgressCsv</name>
    <message>
        <source>à l’endroit</source>
        <translation>forward</translation>
    </message>
    <message>
        <source>à l’envers</source>
        <translation>backward</translation>
    </message>
    <message>
        <source>Profil</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Paquet</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Réponse</source>
        <translation>Answer</translation>
    </message>
    <message>
        <source>État</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Sens</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>pas encore vue</source>
        <translation>not seen yet</translation>
    </message>
    <message>
        <source>à revoir</source>
        <translation>to review</translation>
    </message>
    <message>
        <source>en bonne voie</source>
        <translation>on the way</translation>
    </message>
    <message>
        <source>sue</source>
        <translation>known</translation>
    </message>
</context>
<context>
    <name>Protocol</name>
    <message>
        <source>les nombres attendus sont absents ou mal écrits</source>
        <translation>the expected numbers are missing or badly written</translation>
    </message>
    <message>
        <source>la grille doit avoir de %1 à %2 cases de côté</source>
        <translation>the grid must have from %1 to %2 cells a side</translation>
    </message>
    <message>
        <source>un pion appartient au joueur 1 ou au joueur 2</source>
        <translation>a stone belongs to player 1 or to player 2</translation>
    </message>
    <message>
        <source>il n’y a pas de pion sur cette case</source>
        <translation>there is no stone on this cell</translation>
    </message>
    <message>
        <source>la grille est pleine</source>
        <translation>the grid is full</translation>
    </message>
    <message>
        <source>aucune partie n’est commencée&#xa0;: envoyez d’abord START</source>
        <translation>no game has started: send START first</translation>
    </message>
</context>
<context>
    <name>Proximity</name>
    <message>
        <source>Leçon %1</source>
        <translation>Lesson %1</translation>
    </message>
    <message>
        <source>Énigme %1</source>
        <translation>Puzzle %1</translation>
    </message>
    <message>
        <source>Classique %1</source>
        <translation>Classic %1</translation>
    </message>
    <message>
        <source>sans coin</source>
        <translation>no corner</translation>
    </message>
    <message>
        <source>Grille classique</source>
        <translation>Classic grid</translation>
    </message>
    <message>
        <source>Suite de la leçon</source>
        <translation>Next part of the lesson</translation>
    </message>
    <message>
        <source>Énigme suivante</source>
        <translation>Next puzzle</translation>
    </message>
    <message>
        <source>Grille plus dure</source>
        <translation>Harder grid</translation>
    </message>
    <message>
        <source>Grille plus facile</source>
        <translation>Easier grid</translation>
    </message>
    <message>
        <source>Gagnez une partie de Proximity.</source>
        <translation>Win a game of Proximity.</translation>
    </message>
    <message>
        <source>Gagnez trois étoiles à Proximity.</source>
        <translation>Earn three stars in Proximity.</translation>
    </message>
    <message>
        <source>Résolvez dix énigmes de Proximity.</source>
        <translation>Solve ten of Proximity’s puzzles.</translation>
    </message>
    <message>
        <source>Résolvez la grille classique de Proximity, sans aide.</source>
        <translation>Solve Proximity’s classic grid, without help.</translation>
    </message>
    <message>
        <source>Résolvez les quarante énigmes de Proximity.</source>
        <translation>Solve all forty of Proximity’s puzzles.</translation>
    </message>
    <message>
        <source>Une toute petite grille.</source>
        <translation>A very small grid.</translation>
    </message>
    <message>
        <source>Une grille en longueur.</source>
        <translation>A long grid.</translation>
    </message>
    <message>
        <source>Un long couloir.</source>
        <translation>A long corridor.</translation>
    </message>
    <message>
        <source>Petite, mais coriace.</source>
        <translation>Small, but tough.</translation>
    </message>
    <message>
        <source>Sans le coin fléché.</source>
        <translation>No arrowed corner.</translation>
    </message>
</context>
<context>
    <name>ProximityFrontend</name>
    <message>
        <source>Rendez les tuiles identiques.</source>
        <translation>Make the tiles all alike.</translation>
    </message>
    <message>
        <source>Un clic retourne une tuile et ses voisines du haut, du bas, de gauche et de droite. Le coin fléché retourne aussi sa diagonale.</source>
        <translation>A click flips a tile and its neighbours above, below, left and right. The corner with the arrow also flips its diagonal.</translation>
    </message>
    <message>
        <source>Vous gagnez quand toutes les tuiles sont identiques&#xa0;: toutes bleues ou toutes jaunes. Chaque grille a une solution.</source>
        <translation>You win when all the tiles are alike: all blue or all yellow. Every grid has a solution.</translation>
    </message>
    <message>
        <source>La méthode&#xa0;: choisissez une couleur, puis, rangée après rangée, cliquez sous chaque tuile de l’autre couleur. Sur la grille classique, chaque tuile qui reste en bas réclame alors ces clics dans la première rangée, après quoi il suffit de redescendre&#xa0;:</source>
        <translation>The method: choose a colour, then, row after row, click below each tile of the other colour. On the classic grid, each tile left at the bottom then calls for these clicks in the top row, after which you only have to work down again:</translation>
    </message>
    <message numerus="yes">
        <source>%n énigmes sur %1</source>
        <translation>
            <numerusform>%n puzzle out of %1</numerusform>
            <numerusform>%n puzzles out of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProximityOptions</name>
    <message>
        <source>l’énigme %1 n’existe pas dans cette version de Récré</source>
        <translation>puzzle %1 does not exist in this version of Récré</translation>
    </message>
    <message>
        <source>Le coin en haut à gauche retourne aussi sa diagonale</source>
        <translation>The top-left corner also flips its diagonal</translation>
    </message>
</context>
<context>
    <name>ProximityScene</name>
    <message>
        <source>bleue</source>
        <translation>blue</translation>
    </message>
    <message>
        <source>jaune</source>
        <translation>yellow</translation>
    </message>
    <message>
        <source>%1, coin spécial</source>
        <translation>%1, special corner</translation>
    </message>
</context>
<context>
    <name>Quiz</name>
    <message>
        <source>Quiz suivant</source>
        <translation>Next quiz</translation>
    </message>
    <message>
        <source>Quiz plus facile</source>
        <translation>Easier quiz</translation>
    </message>
    <message>
        <source>En écrivant</source>
        <translation>By typing</translation>
    </message>
    <message>
        <source>Avec des choix</source>
        <translation>With choices</translation>
    </message>
    <message>
        <source>Chacun son paquet</source>
        <translation>A deck each</translation>
    </message>
    <message>
        <source>%1 jusqu’à %2</source>
        <translation>%1 up to %2</translation>
    </message>
    <message>
        <source>à écrire</source>
        <translation>typed</translation>
    </message>
    <message>
        <source>à l’envers</source>
        <translation>backward</translation>
    </message>
    <message numerus="yes">
        <source>%n bonnes réponses</source>
        <translation>
            <numerusform>%n right answer</numerusform>
            <numerusform>%n right answers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuizFrontend</name>
    <message>
        <source>Trouvez la bonne réponse.</source>
        <translation>Find the right answer.</translation>
    </message>
    <message>
        <source>Une partie pose dix questions d’un paquet. Choisissez la réponse, ou écrivez-la. Chaque bonne réponse du premier coup vaut un point.</source>
        <translation>A game asks ten questions from a deck. Choose the answer, or type it. Each right first try is worth a point.</translation>
    </message>
    <message>
        <source>Après une erreur, la bonne réponse reste affichée, et la question revient un peu plus tard. Une question avec indice ne vaut pas de point.</source>
        <translation>After a mistake, the right answer stays on show, and the question comes back a little later. A question with a hint is worth no point.</translation>
    </message>
    <message>
        <source>Dans une dictée, regardez bien le mot, cachez-le, puis écrivez-le.</source>
        <translation>In a spelling list, look at the word, hide it, then type it.</translation>
    </message>
    <message>
        <source>À plusieurs, on répond à tour de rôle, et chacun peut avoir son paquet.</source>
        <translation>Several players answer in turn, and each can have their own deck.</translation>
    </message>
    <message>
        <source>Cliquez sur une réponse, ou choisissez-la avec les flèches. Entrée valide, et continue après une correction.</source>
        <translation>Click an answer, or choose it with the arrows. Enter answers, and goes on after a correction.</translation>
    </message>
    <message numerus="yes">
        <source>%n parties jouées</source>
        <translation>
            <numerusform>%n game played</numerusform>
            <numerusform>%n games played</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuizOptions</name>
    <message>
        <source>Pour répondre</source>
        <translation>To answer</translation>
    </message>
    <message>
        <source>choisir</source>
        <translation>choose</translation>
    </message>
    <message>
        <source>écrire</source>
        <translation>type</translation>
    </message>
    <message>
        <source>Sens</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>à l’endroit</source>
        <translation>forward</translation>
    </message>
    <message>
        <source>à l’envers</source>
        <translation>backward</translation>
    </message>
    <message>
        <source>Montrer le chronomètre</source>
        <translation>Show the clock</translation>
    </message>
</context>
<context>
    <name>ResultRepository</name>
    <message>
        <source>impossible de revoir cette partie&#xa0;: %1</source>
        <translation>cannot replay this game: %1</translation>
    </message>
</context>
<context>
    <name>RivalRemarks</name>
    <message>
        <source>Bravo&#xa0;! On rejoue&#xa0;?</source>
        <translation>Well done! Again?</translation>
    </message>
    <message>
        <source>On a gagné tous les deux&#xa0;?</source>
        <translation>Did we both win?</translation>
    </message>
    <message>
        <source>Oh&#xa0;! C’est moi qui gagne&#xa0;?</source>
        <translation>Oh! Did I win?</translation>
    </message>
    <message>
        <source>Bien joué, chapeau&#xa0;!</source>
        <translation>Well played, hats off!</translation>
    </message>
    <message>
        <source>Du travail bien fait&#xa0;!</source>
        <translation>A job well done!</translation>
    </message>
    <message>
        <source>Merci, belle partie&#xa0;!</source>
        <translation>Thanks, good game!</translation>
    </message>
    <message>
        <source>Je refais mes calculs…</source>
        <translation>Let me check my sums…</translation>
    </message>
    <message>
        <source>C’était très probable.</source>
        <translation>That was very likely.</translation>
    </message>
    <message>
        <source>Tout était calculé.</source>
        <translation>All as I calculated.</translation>
    </message>
    <message>
        <source>Impossible&#xa0;! Revanche&#xa0;!</source>
        <translation>Impossible! Rematch!</translation>
    </message>
    <message>
        <source>Je m’échauffais.</source>
        <translation>I was warming up.</translation>
    </message>
    <message>
        <source>Vroum&#xa0;! Vous y étiez presque.</source>
        <translation>Vroom! You nearly had it.</translation>
    </message>
</context>
<context>
    <name>Salvage</name>
    <message>
        <source>des noms de profils</source>
        <translation>some profile names</translation>
    </message>
    <message>
        <source>des résultats</source>
        <translation>some results</translation>
    </message>
    <message>
        <source>des parties à revoir</source>
        <translation>some replays</translation>
    </message>
    <message>
        <source>les niveaux ou les cartes de certaines parties</source>
        <translation>the levels or cards of some games</translation>
    </message>
    <message>
        <source>des parties en cours</source>
        <translation>some games in progress</translation>
    </message>
    <message>
        <source>des adversaires ou des scores de séries</source>
        <translation>some opponents or series scores</translation>
    </message>
    <message>
        <source>la liste des donnes déjà vues</source>
        <translation>the list of deals already seen</translation>
    </message>
    <message>
        <source>vos derniers choix</source>
        <translation>your latest choices</translation>
    </message>
    <message>
        <source>Profil %1</source>
        <translation>Profile %1</translation>
    </message>
    <message>
        <source>Récré n’a rien pu y lire, et en commence un nouveau.</source>
        <translation>Récré could read none of it, and is starting a new one.</translation>
    </message>
    <message>
        <source>Tout son contenu a été récupéré.</source>
        <translation>All that it held has been recovered.</translation>
    </message>
    <message>
        <source>Récré n’a pas pu y lire %1. Tout le reste a été récupéré.</source>
        <translation>Récré could not read %1. Everything else has been recovered.</translation>
    </message>
    <message>
        <source>des tournois</source>
        <translation>some tournaments</translation>
    </message>
    <message>
        <source>ce qui fait reconnaître certains profils dans un cartable</source>
        <translation>what some profiles are known by in a schoolbag</translation>
    </message>
    <message>
        <source>les classes et l’historique des corrections</source>
        <translation>the classes and the history of corrections</translation>
    </message>
    <message>
        <source>des réponses au quiz</source>
        <translation>quiz answers</translation>
    </message>
</context>
<context>
    <name>SaveCartable</name>
    <message>
        <source>Enregistrement du cartable</source>
        <translation>Saving the schoolbag</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» emporte %2.</source>
        <translation>“%1” carries %2.</translation>
    </message>
    <message>
        <source>Enregistrer le cartable</source>
        <translation>Save the schoolbag</translation>
    </message>
    <message>
        <source>Cartables de Récré (*.cartable)</source>
        <translation>Récré schoolbags (*.cartable)</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>le fichier est vide</source>
        <translation>the file is empty</translation>
    </message>
    <message>
        <source>ce n’est pas une partie enregistrée par Récré</source>
        <translation>it is not a game saved by Récré</translation>
    </message>
    <message>
        <source>le fichier est tronqué ou abîmé</source>
        <translation>the file is cut short or damaged</translation>
    </message>
    <message>
        <source>cette partie vient d’une version plus récente de Récré</source>
        <translation>this game comes from a newer version of Récré</translation>
    </message>
    <message>
        <source>le fichier a été modifié depuis son enregistrement</source>
        <translation>the file has been changed since it was saved</translation>
    </message>
    <message>
        <source>la partie dépasse la limite de %1 Mo</source>
        <translation>the game is over the limit of %1 MB</translation>
    </message>
</context>
<context>
    <name>Separator</name>
    <message>
        <source>point-virgule</source>
        <translation>semicolon</translation>
    </message>
    <message>
        <source>tabulation</source>
        <translation>tab</translation>
    </message>
    <message>
        <source>virgule</source>
        <translation>comma</translation>
    </message>
    <message>
        <source>barre verticale</source>
        <translation>vertical bar</translation>
    </message>
    <message>
        <source>signe égal</source>
        <translation>equals sign</translation>
    </message>
    <message>
        <source>deux-points</source>
        <translation>colon</translation>
    </message>
    <message>
        <source>tiret</source>
        <translation>dash</translation>
    </message>
    <message>
        <source>flèche</source>
        <translation>arrow</translation>
    </message>
    <message>
        <source>plusieurs espaces</source>
        <translation>several spaces</translation>
    </message>
    <message>
        <source>Le séparateur «&#xa0;%1&#xa0;» est retenu&#xa0;; l’autre, «&#xa0;%2&#xa0;», fait partie des mots.</source>
        <translation>The separator is “%1”; the other, “%2”, is part of the words.</translation>
    </message>
    <message>
        <source>Le séparateur «&#xa0;%1&#xa0;» est retenu, bien qu’il puisse faire partie d’un nombre décimal ou d’un calcul.</source>
        <translation>The separator is “%1”, though it could be part of a decimal number or of a sum.</translation>
    </message>
    <message>
        <source>barre oblique</source>
        <translation>slash</translation>
    </message>
    <message>
        <source>espace</source>
        <translation>space</translation>
    </message>
</context>
<context>
    <name>SharedFolder</name>
    <message>
        <source>le dossier «&#xa0;%1&#xa0;» est introuvable</source>
        <translation>the folder “%1” cannot be found</translation>
    </message>
    <message>
        <source>il est impossible d’écrire dans «&#xa0;%1&#xa0;»</source>
        <translation>“%1” cannot be written to</translation>
    </message>
    <message>
        <source>le dossier partagé est introuvable&#xa0;: rebranchez la clé ou le réseau, ou choisissez-le de nouveau</source>
        <translation>the shared folder cannot be found: plug the key or the network back in, or choose it again</translation>
    </message>
    <message>
        <source>impossible d’écrire dans le dossier partagé&#xa0;: %1</source>
        <translation>the shared folder cannot be written to: %1</translation>
    </message>
    <message>
        <source>vous n’avez pas le droit de supprimer les fichiers du dossier partagé</source>
        <translation>you are not allowed to delete the shared folder’s files</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>la liste dépasse la limite de %1 lignes</source>
        <translation>the list is over the limit of %1 rows</translation>
    </message>
    <message>
        <source>La colonne %1 («&#xa0;%2&#xa0;») est ignorée.</source>
        <translation>Column %1 (“%2”) is skipped.</translation>
    </message>
    <message>
        <source>Le fichier n’est pas en Unicode&#xa0;: il est lu en Windows-1252. Si les accents sont faux, choisissez un autre encodage.</source>
        <translation>The file is not in Unicode, so it is read as Windows-1252. If the accents are wrong, choose another encoding.</translation>
    </message>
    <message>
        <source>ce n’est pas un fichier de texte, ou il a un autre encodage</source>
        <translation>this is not a text file, or it has another encoding</translation>
    </message>
    <message>
        <source>la liste dépasse la limite de %1 Mo</source>
        <translation>the list is over the limit of %1 MB</translation>
    </message>
    <message>
        <source>Ligne %1, un guillemet n’est pas refermé&#xa0;: il fait partie du mot.</source>
        <translation>On line %1, a quote is not closed: it is part of the word.</translation>
    </message>
    <message>
        <source>VRAI</source>
        <translation>TRUE</translation>
    </message>
    <message>
        <source>FAUX</source>
        <translation>FALSE</translation>
    </message>
    <message>
        <source>le fichier est tronqué ou abîmé</source>
        <translation>the file is cut short or damaged</translation>
    </message>
    <message>
        <source>Les puces ou les numéros en début de ligne, comme «&#xa0;%1&#xa0;», sont retirés.</source>
        <translation>The bullets or numbers that start the lines, such as “%1”, are removed.</translation>
    </message>
    <message>
        <source>Le texte n’a qu’une ligne&#xa0;: chaque virgule ou point-virgule est pris pour la fin d’une rangée.</source>
        <translation>The text has only one line: each comma or semicolon is taken for the end of a row.</translation>
    </message>
    <message>
        <source>la page est trop grande&#xa0;; copiez seulement la liste, et collez-la</source>
        <translation>the page is too large; copy the list alone, and paste it</translation>
    </message>
    <message>
        <source>le fichier dépasse la limite de %1 feuilles ou tableaux</source>
        <translation>the file is over the limit of %1 sheets or tables</translation>
    </message>
    <message>
        <source>le fichier contient trop de texte</source>
        <translation>the file holds too much text</translation>
    </message>
    <message>
        <source>La feuille «&#xa0;%1&#xa0;» est masquée&#xa0;: elle est ignorée.</source>
        <translation>The sheet “%1” is hidden, and is ignored.</translation>
    </message>
    <message>
        <source>le fichier ne contient ni texte ni tableau</source>
        <translation>the file has neither text nor a table</translation>
    </message>
    <message>
        <source>le fichier n’a pas de feuille ou de tableau numéro %1</source>
        <translation>the file has no sheet or table number %1</translation>
    </message>
    <message>
        <source>Récré ne lit pas ce format&#xa0;; enregistrez ou exportez la liste au format CSV, XLSX ou DOCX, ou copiez-la et collez-la</source>
        <translation>Récré does not read this format; save or export the list as CSV, XLSX or DOCX, or copy and paste it</translation>
    </message>
    <message>
        <source>Récré ne lit pas cet ancien format&#xa0;; dans Word ou Writer, enregistrez le document au format DOCX ou ODT, ou copiez la liste et collez-la</source>
        <translation>Récré does not read this old format; in Word or Writer, save the document as DOCX or ODT, or copy the list and paste it</translation>
    </message>
    <message>
        <source>le fichier est protégé par un mot de passe</source>
        <translation>the file is protected by a password</translation>
    </message>
    <message>
        <source>Récré ne lit pas les paquets d’Anki&#xa0;; dans Anki, choisissez Fichier, Exporter, puis les notes en texte (.txt), et ouvrez ce fichier</source>
        <translation>Récré does not read Anki’s packages; in Anki, choose File, Export, then Notes in Plain Text (.txt), and open that file</translation>
    </message>
    <message>
        <source>Récré ne lit pas les PDF&#xa0;; ouvrez le document d’origine, ou copiez la liste dans votre lecteur de PDF et collez-la</source>
        <translation>Récré does not read PDF files; open the original document, or copy the list in your PDF viewer and paste it</translation>
    </message>
    <message>
        <source>Le texte n’a pas une ligne par paire&#xa0;: chaque point-virgule est pris pour la fin d’une rangée.</source>
        <translation>The text does not have a line for each pair: each semicolon is taken for the end of a row.</translation>
    </message>
    <message>
        <source>Les lignes qui commencent par #, comme «&#xa0;%1&#xa0;», sont prises pour des titres.</source>
        <translation>Lines that begin with #, such as “%1”, are taken for headings.</translation>
    </message>
    <message>
        <source>une fois décompressé, le classeur dépasse la limite de %1 Mo</source>
        <translation>once unpacked, the workbook is over the limit of %1 MB</translation>
    </message>
</context>
<context>
    <name>SheetBuilder</name>
    <message>
        <source>la liste contient trop de texte</source>
        <translation>the list holds too much text</translation>
    </message>
    <message>
        <source>ligne %1, la liste dépasse la limite de %2 colonnes</source>
        <translation>on line %1, the list is over the limit of %2 columns</translation>
    </message>
    <message>
        <source>la liste dépasse la limite de %1 lignes</source>
        <translation>the list is over the limit of %1 rows</translation>
    </message>
    <message numerus="yes">
        <source>%n lignes masquées sont ignorées.</source>
        <translation>
            <numerusform>%n hidden row is ignored.</numerusform>
            <numerusform>%n hidden rows are ignored.</numerusform>
        </translation>
    </message>
    <message>
        <source>La colonne %1 est masquée&#xa0;: elle est ignorée.</source>
        <translation>Column %1 is hidden, and is ignored.</translation>
    </message>
    <message numerus="yes">
        <source>%n formules n’ont pas de résultat enregistré, et restent vides (ligne %1, colonne %2). Ouvrez le fichier dans un tableur, et enregistrez-le.</source>
        <translation>
            <numerusform>A formula has no saved result, and stays empty (row %1, column %2). Open the file in a spreadsheet, and save it.</numerusform>
            <numerusform>%n formulas have no saved result, and stay empty (row %1, column %2). Open the file in a spreadsheet, and save it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nombres ont un format que Récré ne connaît pas, et sont donnés sans lui (ligne %1, colonne %2).</source>
        <translation>
            <numerusform>A number has a format that Récré does not know, and is given without it (row %1, column %2).</numerusform>
            <numerusform>%n numbers have a format that Récré does not know, and are given without it (row %1, column %2).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShippedLevels</name>
    <message>
        <source>ce niveau n’existe pas dans cette version de Récré</source>
        <translation>this level does not exist in this version of Récré</translation>
    </message>
</context>
<context>
    <name>SnakeFrontend</name>
    <message>
        <source>Mangez, évitez les murs.</source>
        <translation>Eat, and avoid the walls.</translation>
    </message>
    <message>
        <source>Le serpent avance tout seul&#xa0;; vous le faites tourner. Chaque pomme vaut un point et l’allonge d’une case. La partie s’arrête s’il heurte un mur, le bord ou sa propre queue.</source>
        <translation>The snake moves by itself; you make it turn. Each apple is worth a point and makes it one cell longer. The game ends if it hits a wall, the edge or its own tail.</translation>
    </message>
    <message>
        <source>Dans la campagne, atteignez le score demandé, en peu de pas pour gagner trois étoiles. Glace, portails et objets spéciaux sont expliqués à côté du terrain.</source>
        <translation>In the campaign, reach the score asked for, in few steps to earn three stars. Ice, portals and special items are explained beside the field.</translation>
    </message>
    <message>
        <source>Jusqu’à quatre serpents peuvent s’affronter sur le même clavier. En mode doux, pour les petits, un obstacle arrête le serpent sans lui faire de mal.</source>
        <translation>Up to four snakes can compete on the same keyboard. In gentle mode, for small children, an obstacle stops the snake without hurting it.</translation>
    </message>
    <message>
        <source>Pour jouer un niveau écrit par quelqu’un d’autre, déposez son fichier sur la fenêtre.</source>
        <translation>To play a level written by someone else, drop its file on the window.</translation>
    </message>
    <message numerus="yes">
        <source>%n niveaux réussis</source>
        <translation>
            <numerusform>%n level completed</numerusform>
            <numerusform>%n levels completed</numerusform>
        </translation>
    </message>
    <message>
        <source>Le niveau «&#xa0;%1&#xa0;» a été réparé.</source>
        <translation>The level “%1” has been repaired.</translation>
    </message>
    <message numerus="yes">
        <source>Et %n autres réparations.</source>
        <translation>
            <numerusform>And %n more repair.</numerusform>
            <numerusform>And %n more repairs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pour dessiner le vôtre, choisissez «&#xa0;Créer un niveau&#xa0;»&#xa0;: il vous attendra dans «&#xa0;Mes niveaux&#xa0;».</source>
        <translation>To draw your own, choose “Create a level”: it will be waiting in “My levels”.</translation>
    </message>
    <message>
        <source>Le coup de pouce rend un seul serpent doux parmi les autres, et tout le monde ralentit pour lui. L’allure peut aussi être lente ou rapide.</source>
        <translation>The boost makes one snake gentle among the others, and everybody slows down for it. The pace can also be slow or fast.</translation>
    </message>
    <message>
        <source>Au doigt ou à la souris, glissez, ou touchez le côté où aller. Espace met en pause.</source>
        <translation>With a finger or the mouse, swipe, or tap the side to go to. Space pauses.</translation>
    </message>
</context>
<context>
    <name>SnakeGame</name>
    <message>
        <source>Niveau sans nom</source>
        <translation>Untitled level</translation>
    </message>
    <message>
        <source>mode doux</source>
        <translation>gentle mode</translation>
    </message>
    <message numerus="yes">
        <source>%n pas</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Niveau suivant</source>
        <translation>Next level</translation>
    </message>
    <message>
        <source>En mode doux</source>
        <translation>In gentle mode</translation>
    </message>
    <message>
        <source>Sans le mode doux</source>
        <translation>Without gentle mode</translation>
    </message>
    <message>
        <source>Gagnez le premier niveau de la campagne de Snake.</source>
        <translation>Win the first level of Snake’s campaign.</translation>
    </message>
    <message>
        <source>Gagnez trois étoiles à Snake.</source>
        <translation>Earn three stars in Snake.</translation>
    </message>
    <message>
        <source>Gagnez le niveau 5 de Snake.</source>
        <translation>Win level 5 of Snake.</translation>
    </message>
    <message>
        <source>Gagnez le niveau 12 de Snake, sur la banquise.</source>
        <translation>Win level 12 of Snake, on the ice.</translation>
    </message>
    <message>
        <source>Gagnez le dernier niveau de Snake.</source>
        <translation>Win the last level of Snake.</translation>
    </message>
    <message>
        <source>allure lente</source>
        <translation>slow pace</translation>
    </message>
    <message>
        <source>allure rapide</source>
        <translation>fast pace</translation>
    </message>
    <message>
        <source>serpent doux</source>
        <translation>gentle snake</translation>
    </message>
    <message>
        <source>Entre les rochers.</source>
        <translation>Between the rocks.</translation>
    </message>
    <message>
        <source>Un grand sourire.</source>
        <translation>A big smile.</translation>
    </message>
    <message>
        <source>À toute vitesse.</source>
        <translation>At full speed.</translation>
    </message>
    <message>
        <source>Ça glisse&#xa0;!</source>
        <translation>It’s slippery!</translation>
    </message>
    <message>
        <source>Un monde sans bords.</source>
        <translation>A world with no edges.</translation>
    </message>
    <message>
        <source>Des passages secrets.</source>
        <translation>Secret passages.</translation>
    </message>
</context>
<context>
    <name>SnakeOptions</name>
    <message numerus="yes">
        <source>%n manches gagnantes</source>
        <translation>
            <numerusform>first to %n round</numerusform>
            <numerusform>first to %n rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Match en</source>
        <translation>Match of</translation>
    </message>
</context>
<context>
    <name>SnakeScene</name>
    <message>
        <source>Un clic ou une flèche pour commencer</source>
        <translation>Click or press an arrow to start</translation>
    </message>
</context>
<context>
    <name>Starts</name>
    <message numerus="yes">
        <source>ce niveau n’a pas assez de place pour %n serpents</source>
        <translation>
            <numerusform>this level does not have room for %n snake</numerusform>
            <numerusform>this level does not have room for %n snakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>son enregistrement est abîmé</source>
        <translation>its stored copy is damaged</translation>
    </message>
    <message>
        <source>son paquet ou son niveau a été effacé</source>
        <translation>its deck or its level was erased</translation>
    </message>
</context>
<context>
    <name>Taquin</name>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Nombres</source>
        <translation>Numbers</translation>
    </message>
    <message>
        <source>Classique</source>
        <translation>Classic</translation>
    </message>
    <message>
        <source>avec les numéros</source>
        <translation>with numbers</translation>
    </message>
    <message>
        <source>position donnée</source>
        <translation>given position</translation>
    </message>
    <message>
        <source>Taquin plus dur</source>
        <translation>Harder Taquin</translation>
    </message>
    <message>
        <source>Taquin plus facile</source>
        <translation>Easier Taquin</translation>
    </message>
    <message>
        <source>Terminez un Taquin.</source>
        <translation>Finish a Taquin.</translation>
    </message>
    <message>
        <source>Gagnez trois étoiles au Taquin.</source>
        <translation>Earn three stars in Taquin.</translation>
    </message>
    <message>
        <source>Terminez un Taquin de 3&#xa0;×&#xa0;3.</source>
        <translation>Finish a 3 × 3 Taquin.</translation>
    </message>
    <message>
        <source>Terminez le Taquin classique, sans aide.</source>
        <translation>Finish the classic Taquin, without help.</translation>
    </message>
    <message>
        <source>Terminez un Taquin de 5&#xa0;×&#xa0;5, sans aide.</source>
        <translation>Finish a 5 × 5 Taquin, without help.</translation>
    </message>
    <message>
        <source>Une baleine en morceaux.</source>
        <translation>A whale in pieces.</translation>
    </message>
    <message>
        <source>Une fusée en morceaux.</source>
        <translation>A rocket in pieces.</translation>
    </message>
    <message>
        <source>Une image sans numéros.</source>
        <translation>A picture with no numbers.</translation>
    </message>
    <message>
        <source>Deux rangées seulement.</source>
        <translation>Only two rows.</translation>
    </message>
    <message>
        <source>Grand, mais peu mélangé.</source>
        <translation>Large, but barely shuffled.</translation>
    </message>
</context>
<context>
    <name>TaquinChooser</name>
    <message>
        <source>Quelle taille&#xa0;?</source>
        <translation>Which size?</translation>
    </message>
    <message>
        <source>Quelle image&#xa0;?</source>
        <translation>Which picture?</translation>
    </message>
    <message>
        <source>Renommer la photo…</source>
        <translation>Rename the photo…</translation>
    </message>
    <message>
        <source>Supprimer la photo…</source>
        <translation>Delete the photo…</translation>
    </message>
    <message>
        <source>Ma photo…</source>
        <translation>My photo…</translation>
    </message>
    <message>
        <source>Choisir une photo</source>
        <translation>Choose a photo</translation>
    </message>
    <message>
        <source>Photos (%1);;Tous les fichiers (*)</source>
        <translation>Photos (%1);;All files (*)</translation>
    </message>
    <message>
        <source>Renommer la photo</source>
        <translation>Rename the photo</translation>
    </message>
    <message>
        <source>Renommer</source>
        <translation>Rename</translation>
    </message>
    <message>
        <source>Nom</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Supprimer cette photo&#xa0;?</source>
        <translation>Delete this photo?</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» ira à la corbeille, sans toucher à votre photo d’origine.</source>
        <translation>“%1” will go to the trash. Your original photo is left alone.</translation>
    </message>
</context>
<context>
    <name>TaquinFrontend</name>
    <message>
        <source>Remettez tout en ordre.</source>
        <translation>Put it all back in order.</translation>
    </message>
    <message>
        <source>Un clic sur une tuile de la même ligne ou de la même colonne que la case vide la fait glisser, avec celles qui sont entre les deux. Chaque tuile qui glisse compte pour un coup.</source>
        <translation>A click on a tile in the row or the column of the gap slides it, with those between. Each tile that slides counts as a move.</translation>
    </message>
    <message>
        <source>Vous gagnez quand les tuiles sont dans l’ordre, rangée après rangée, avec la case vide à la fin. Chaque mélange a une solution.</source>
        <translation>You win when the tiles are in order, row by row, with the gap last. Every deal has a solution.</translation>
    </message>
    <message>
        <source>La méthode&#xa0;: faites les rangées une à une, en partant du haut. Les deux dernières tuiles d’une rangée y entrent ensemble, en tournant. Les deux dernières rangées se font colonne par colonne.</source>
        <translation>The method: do the rows one by one, from the top. The last two tiles of a row go in together, by a turn. The last two rows are done column by column.</translation>
    </message>
    <message>
        <source>Cliquez, faites glisser, ou poussez les tuiles avec les flèches.</source>
        <translation>Click, drag, or push the tiles with the arrows.</translation>
    </message>
    <message>
        <source>Pour jouer avec une de vos photos, déposez-la sur la fenêtre, ou choisissez «&#xa0;Ma photo…&#xa0;» parmi les images.</source>
        <translation>To play with one of your photos, drop it on the window, or choose “My photo…” among the pictures.</translation>
    </message>
</context>
<context>
    <name>TaquinOptions</name>
    <message>
        <source>le plus petit taquin a six cases</source>
        <translation>the smallest sliding puzzle has six cells</translation>
    </message>
    <message>
        <source>un taquin de %1 a une fois chaque nombre de 0 à %2</source>
        <translation>a %1 puzzle has each number from 0 to %2 once</translation>
    </message>
    <message>
        <source>cette position du taquin n’a pas de solution</source>
        <translation>this position of the puzzle has no solution</translation>
    </message>
    <message>
        <source>cette image n’existe pas dans cette version de Récré</source>
        <translation>this picture does not exist in this version of Récré</translation>
    </message>
    <message>
        <source>Des numéros sur les morceaux de l’image</source>
        <translation>Numbers on the pieces of the picture</translation>
    </message>
</context>
<context>
    <name>TaquinScene</name>
    <message>
        <source>vide</source>
        <translation>empty</translation>
    </message>
</context>
<context>
    <name>TaquinTexts</name>
    <message>
        <source>Faites glisser les tuiles pour refaire l’image. Celles qui se ressemblent ont un numéro.</source>
        <translation>Slide the tiles to rebuild the picture. Those that look alike have a number.</translation>
    </message>
    <message>
        <source>Faites glisser les tuiles pour les ranger de 1 à %1, avec la case vide à la fin.</source>
        <translation>Slide the tiles into order from 1 to %1, with the gap last.</translation>
    </message>
    <message>
        <source>Faites glisser les tuiles pour refaire l’image, avec la case vide à la fin.</source>
        <translation>Slide the tiles to remake the picture, with the gap last.</translation>
    </message>
    <message numerus="yes">
        <source>coups</source>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message>
        <source>Gagné&#xa0;!</source>
        <translation>You won!</translation>
    </message>
    <message>
        <source>%1 vers le haut.</source>
        <translation>%1 up.</translation>
    </message>
    <message>
        <source>%1 vers le bas.</source>
        <translation>%1 down.</translation>
    </message>
    <message>
        <source>%1 vers la gauche.</source>
        <translation>%1 left.</translation>
    </message>
    <message>
        <source>%1 vers la droite.</source>
        <translation>%1 right.</translation>
    </message>
    <message>
        <source>Indice</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Faites glisser le&#xa0;%1.</source>
        <translation>Slide the %1.</translation>
    </message>
    <message>
        <source>Amenez le %1 à sa place, %2.</source>
        <translation>Bring the %1 to its place, %2.</translation>
    </message>
    <message>
        <source>Faites tourner les trois dernières tuiles.</source>
        <translation>Move the last three tiles round.</translation>
    </message>
    <message>
        <source>Tournez&#xa0;: le %1 et le %2 finissent la rangée.</source>
        <translation>Turn: the %1 and the %2 finish the row.</translation>
    </message>
    <message>
        <source>Tournez&#xa0;: le %1 et le %2 finissent la colonne.</source>
        <translation>Turn: the %1 and the %2 finish the column.</translation>
    </message>
    <message>
        <source>Les deux dernières se placent ensemble&#xa0;: mettez le %1 à la place du %2, et le %2 juste dessous.</source>
        <translation>The last two go in together: put the %1 in the place of the %2, and the %2 just below.</translation>
    </message>
    <message>
        <source>Les deux dernières rangées se font par colonnes&#xa0;: mettez le %1 à la place du %2, et le %2 à sa droite.</source>
        <translation>The last two rows go column by column: put the %1 in the place of the %2, and the %2 to its right.</translation>
    </message>
</context>
<context>
    <name>TournamentRepository</name>
    <message>
        <source>Impossible de relire un tournoi&#xa0;: %1.</source>
        <translation>Cannot read a tournament: %1.</translation>
    </message>
</context>
<context>
    <name>Trash</name>
    <message>
        <source>Paquet effacé</source>
        <translation>Erased deck</translation>
    </message>
    <message>
        <source>Niveau effacé</source>
        <translation>Erased level</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» n’a pas pu être effacé&#xa0;: %2</source>
        <translation>“%1” could not be erased: %2</translation>
    </message>
    <message>
        <source>l’effacement sera achevé au prochain lancement&#xa0;: %1</source>
        <translation>the erasure will be finished at the next launch: %1</translation>
    </message>
    <message>
        <source>Photo effacée</source>
        <translation>Erased photo</translation>
    </message>
</context>
<context>
    <name>Treasures</name>
    <message numerus="yes">
        <source>Gagnez %n étoiles en jouant.</source>
        <translation>
            <numerusform>Win %n star by playing.</numerusform>
            <numerusform>Win %n stars by playing.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jouez une partie avec quelqu’un.</source>
        <translation>Play a game with somebody.</translation>
    </message>
    <message>
        <source>Réussissez un défi du jour.</source>
        <translation>Win a daily challenge.</translation>
    </message>
    <message>
        <source>Jouez un tournoi.</source>
        <translation>Play a tournament.</translation>
    </message>
    <message>
        <source>Gagnez à six jeux différents.</source>
        <translation>Win at six different games.</translation>
    </message>
    <message>
        <source>Réussissez sept défis du jour.</source>
        <translation>Win seven daily challenges.</translation>
    </message>
    <message>
        <source>Gagnez un tournoi.</source>
        <translation>Win a tournament.</translation>
    </message>
</context>
<context>
    <name>UserError</name>
    <message>
        <source>impossible d’ouvrir «&#xa0;%1&#xa0;»&#xa0;: %2</source>
        <translation>cannot open “%1”: %2</translation>
    </message>
    <message>
        <source>impossible d’enregistrer «&#xa0;%1&#xa0;»&#xa0;: %2</source>
        <translation>cannot save “%1”: %2</translation>
    </message>
</context>
<context>
    <name>Work</name>
    <message>
        <source>seul le quiz dit ce qu’un élève sait&#xa0;: choisissez un nombre de parties</source>
        <translation>only the quiz tells what a pupil knows: choose a number of rounds</translation>
    </message>
    <message>
        <source>dans cette partie, seul l’ordinateur joue</source>
        <translation>only the computer plays in this game</translation>
    </message>
</context>
<context>
    <name>ZipReader</name>
    <message>
        <source>le fichier est tronqué ou abîmé</source>
        <translation>the file is cut short or damaged</translation>
    </message>
    <message>
        <source>l’archive dépasse la limite de %1 fichiers</source>
        <translation>the archive is over the limit of %1 files</translation>
    </message>
    <message>
        <source>il manque «&#xa0;%1&#xa0;» dans l’archive</source>
        <translation>“%1” is missing from the archive</translation>
    </message>
    <message>
        <source>le fichier est protégé par un mot de passe</source>
        <translation>the file is protected by a password</translation>
    </message>
    <message>
        <source>une fois décompressé, «&#xa0;%2&#xa0;» dépasse la limite de %1 Mo</source>
        <translation>once unpacked, “%2” is over the limit of %1 MB</translation>
    </message>
</context>
<context>
    <name>ZipWriter</name>
    <message>
        <source>l’archive n’a pas pu être créée</source>
        <translation>the archive could not be made</translation>
    </message>
</context>
<context>
    <name>pbrain</name>
    <message>
        <source>Utilisation&#xa0;: pbrain-recre [--help] [--version]
Joue au morpion à cinq pions alignés selon le protocole Gomocup&#xa0;:
une commande par ligne sur l’entrée standard, les réponses sur la sortie.

Commandes&#xa0;: START, RECTSTART, RESTART, BEGIN, TURN, BOARD, TAKEBACK, INFO, ABOUT, END.

Options&#xa0;:
  -h, --help     Affiche cette aide.
  -v, --version  Affiche la version.
</source>
        <translation>Usage: pbrain-recre [--help] [--version]
Plays five in a row through the Gomocup protocol:
one command a line on standard input, and the answers on standard output.

Commands: START, RECTSTART, RESTART, BEGIN, TURN, BOARD, TAKEBACK, INFO, ABOUT, END.

Options:
  -h, --help     Shows this help.
  -v, --version  Shows the version.
</translation>
    </message>
    <message>
        <source>Argument inconnu&#xa0;: «&#xa0;%1&#xa0;».
</source>
        <translation>Unknown argument: “%1”.
</translation>
    </message>
</context>
<context>
    <name>recre::AdultsPage</name>
    <message>
        <source>Suivi</source>
        <translation>Follow-up</translation>
    </message>
    <message>
        <source>Paquets</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Ordinateurs</source>
        <translation>Computers</translation>
    </message>
    <message>
        <source>Réglages</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Corbeille</source>
        <translation>Trash</translation>
    </message>
    <message>
        <source>Accueil</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Espace adultes</source>
        <translation>Adults’ area</translation>
    </message>
    <message>
        <source>Élèves</source>
        <translation>Pupils</translation>
    </message>
    <message>
        <source>Famille</source>
        <translation>Family</translation>
    </message>
    <message>
        <source>Travail du jour</source>
        <translation>Today’s work</translation>
    </message>
</context>
<context>
    <name>recre::AttendanceBar</name>
    <message>
        <source>Qui est là&#xa0;?</source>
        <translation>Who is here?</translation>
    </message>
    <message>
        <source>Écrire nos prénoms</source>
        <translation>Type our names</translation>
    </message>
    <message>
        <source>J’ai fini</source>
        <translation>I’m done</translation>
    </message>
    <message>
        <source>Ajouter quelqu’un</source>
        <translation>Add somebody</translation>
    </message>
</context>
<context>
    <name>recre::Banner</name>
    <message>
        <source>Fermer le message</source>
        <translation>Close the message</translation>
    </message>
</context>
<context>
    <name>recre::BoostBar</name>
    <message>
        <source>Coup de pouce</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>Coup de pouce pour %1</source>
        <translation>Boost for %1</translation>
    </message>
    <message>
        <source>pour %1</source>
        <translation>for %1</translation>
    </message>
</context>
<context>
    <name>recre::ChallengeTab</name>
    <message>
        <source>Personne ne l’a encore relevé.</source>
        <translation>Nobody has taken it up yet.</translation>
    </message>
    <message>
        <source>Relever le défi</source>
        <translation>Take up the challenge</translation>
    </message>
    <message>
        <source>Mois précédent</source>
        <translation>Previous month</translation>
    </message>
    <message>
        <source>Mois suivant</source>
        <translation>Next month</translation>
    </message>
    <message>
        <source>Aujourd’hui</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>Le défi des petits</source>
        <translation>The little ones’ challenge</translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n jours de suite.</source>
        <translation>
            <numerusform>%1: %n day so far.</numerusform>
            <numerusform>%1: %n days in a row.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chaque défi réussi laisse une étoile ici.</source>
        <translation>Each challenge won leaves a star here.</translation>
    </message>
    <message numerus="yes">
        <source>Meilleure série&#xa0;: %n jours.</source>
        <translation>
            <numerusform>Longest streak: %n day.</numerusform>
            <numerusform>Longest streak: %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n défis réussis</source>
        <translation>
            <numerusform>%n challenge solved</numerusform>
            <numerusform>%n challenges solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::ChildHomePage</name>
    <message>
        <source>Bonjour, %1&#xa0;! Choisissez un jeu.</source>
        <translation>Hello, %1! Choose a game.</translation>
    </message>
    <message>
        <source>Trésors</source>
        <translation>Treasures</translation>
    </message>
    <message>
        <source>Défi du jour</source>
        <translation>Daily challenge</translation>
    </message>
    <message>
        <source>Travail du jour</source>
        <translation>Today’s work</translation>
    </message>
</context>
<context>
    <name>recre::Chooser</name>
    <message>
        <source>En cours</source>
        <translation>In progress</translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message>
        <source>Quelle partie&#xa0;?</source>
        <translation>Which game?</translation>
    </message>
</context>
<context>
    <name>recre::ClassListDialog</name>
    <message>
        <source>Noms des élèves</source>
        <translation>Pupils’ names</translation>
    </message>
    <message>
        <source>Ouvrir une liste…</source>
        <translation>Open a list…</translation>
    </message>
    <message>
        <source>Ouvrir une liste de noms</source>
        <translation>Open a list of names</translation>
    </message>
    <message>
        <source>Liste de la classe</source>
        <translation>Class list</translation>
    </message>
    <message>
        <source>Enregistrer</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Ce que la liste change</source>
        <translation>What the list changes</translation>
    </message>
    <message>
        <source>Inverser prénoms et noms</source>
        <translation>Swap first and family names</translation>
    </message>
    <message>
        <source>Collez ou écrivez les noms, un par ligne, ou ouvrez la liste de l’école.</source>
        <translation>Paste or type the names, one to a line, or open the school’s list.</translation>
    </message>
    <message>
        <source>Classe</source>
        <translation>Class</translation>
    </message>
    <message>
        <source>Nouvelle classe</source>
        <translation>New class</translation>
    </message>
    <message>
        <source>Nom de la classe</source>
        <translation>Name of the class</translation>
    </message>
    <message>
        <source>Nom</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Absents de la liste</source>
        <translation>Missing from the list</translation>
    </message>
    <message>
        <source>reste dans la classe</source>
        <translation>stays in the class</translation>
    </message>
    <message>
        <source>retirer partout</source>
        <translation>remove everywhere</translation>
    </message>
    <message>
        <source>c’est %1</source>
        <translation>is %1</translation>
    </message>
    <message>
        <source>À ajouter</source>
        <translation>To add</translation>
    </message>
    <message>
        <source>Déjà là</source>
        <translation>Already here</translation>
    </message>
    <message>
        <source>Feuille</source>
        <translation>Sheet</translation>
    </message>
    <message>
        <source>Listes (%1);;Tous les fichiers (*)</source>
        <translation>Lists (%1);;All files (*)</translation>
    </message>
</context>
<context>
    <name>recre::ClassPreview</name>
    <message>
        <source>Imprimer le suivi</source>
        <translation>Print the follow-up</translation>
    </message>
    <message>
        <source>Tout le monde</source>
        <translation>Everybody</translation>
    </message>
    <message>
        <source>Pour qui&#xa0;?</source>
        <translation>For whom?</translation>
    </message>
</context>
<context>
    <name>recre::ClassTableView</name>
    <message>
        <source>Ce que chacun sait</source>
        <translation>What everybody knows</translation>
    </message>
    <message>
        <source>Totaux</source>
        <translation>Totals</translation>
    </message>
</context>
<context>
    <name>recre::CodeButton</name>
    <message>
        <source>Affiche le code en grand</source>
        <translation>Shows the code in large letters</translation>
    </message>
    <message>
        <source>Code&#xa0;: %1</source>
        <translation>Code: %1</translation>
    </message>
    <message>
        <source>Code de la partie</source>
        <translation>Game code</translation>
    </message>
    <message>
        <source>Pour jouer la même donne, cliquez sur «&#xa0;Code&#xa0;» à l’accueil, et tapez-le.</source>
        <translation>To play the same deal, click “Code” on the home page and type it.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>recre::CodeDialog</name>
    <message>
        <source>Saisir un code</source>
        <translation>Enter a code</translation>
    </message>
    <message>
        <source>Jouer</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Code de la partie</source>
        <translation>Game code</translation>
    </message>
    <message>
        <source>Chaque partie a son code, écrit sous le plateau. Le même code donne la même partie sur tous les ordinateurs.</source>
        <translation>Each game has a code, written under the board. The same code gives the same game on every computer.</translation>
    </message>
</context>
<context>
    <name>recre::ComputersSection</name>
    <message>
        <source>Choisir le dossier…</source>
        <translation>Choose the folder…</translation>
    </message>
    <message>
        <source>Ne plus partager</source>
        <translation>Stop sharing</translation>
    </message>
    <message>
        <source>Oublier…</source>
        <translation>Forget…</translation>
    </message>
    <message>
        <source>Choisissez le même dossier sur chaque ordinateur&#xa0;: un partage du réseau, une clé USB ou un dossier synchronisé. Profils, paquets, niveaux et résultats y passent tout seuls. Quiconque peut lire ce dossier peut lire les noms et les résultats.</source>
        <translation>Choose the same folder on each computer: a network share, a USB key or a synchronised folder. Profiles, decks, levels and results go through it by themselves. Whoever can read that folder can read the names and results.</translation>
    </message>
    <message>
        <source>Ordinateurs</source>
        <translation>Computers</translation>
    </message>
    <message>
        <source>Un cartable emporte tout en un fichier, comme sauvegarde ou pour un autre ordinateur.</source>
        <translation>A schoolbag carries everything in one file, as a backup or for another computer.</translation>
    </message>
    <message>
        <source>Préparer un cartable…</source>
        <translation>Pack a schoolbag…</translation>
    </message>
    <message>
        <source>Ouvrir un cartable…</source>
        <translation>Open a schoolbag…</translation>
    </message>
    <message>
        <source>Choisir le dossier partagé</source>
        <translation>Choose the shared folder</translation>
    </message>
    <message>
        <source>Aucun dossier n’est partagé.</source>
        <translation>No folder is shared.</translation>
    </message>
    <message>
        <source>Échange en cours…</source>
        <translation>Exchanging…</translation>
    </message>
    <message>
        <source>Cet ordinateur est à jour avec le dossier.</source>
        <translation>This computer is up to date with the folder.</translation>
    </message>
    <message>
        <source>Oublier «&#xa0;%1&#xa0;»&#xa0;?</source>
        <translation>Forget “%1”?</translation>
    </message>
    <message>
        <source>Ses fichiers quittent le dossier partagé. Les résultats qu’il a envoyés sont gardés. S’il sert encore, il reviendra dans la liste.</source>
        <translation>Its files leave the shared folder. The results that it sent are kept. If it is still in use, it will come back to the list.</translation>
    </message>
    <message>
        <source>Oublier</source>
        <translation>Forget</translation>
    </message>
    <message>
        <source>cet ordinateur</source>
        <translation>this computer</translation>
    </message>
    <message>
        <source>dernières nouvelles aujourd’hui, à %1</source>
        <translation>last heard from today, at %1</translation>
    </message>
    <message>
        <source>dernières nouvelles le %1</source>
        <translation>last heard from on %1</translation>
    </message>
</context>
<context>
    <name>recre::DeckChooser</name>
    <message>
        <source>Calcul</source>
        <translation>Sums</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Mes paquets</source>
        <translation>My decks</translation>
    </message>
    <message numerus="yes">
        <source>%n paquets sont illisibles&#xa0;: «&#xa0;Mes paquets&#xa0;» en dit la cause.</source>
        <translation>
            <numerusform>%n deck cannot be read: “My decks” says why.</numerusform>
            <numerusform>%n decks cannot be read: “My decks” says why.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mots</source>
        <translation>Words</translation>
    </message>
</context>
<context>
    <name>recre::Dialog</name>
    <message>
        <source>Fermer</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Annuler</source>
        <comment>cancel</comment>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Supprimer</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Retirer de tous les ordinateurs</source>
        <translation>Remove from every computer</translation>
    </message>
    <message numerus="yes">
        <source>L’espace adultes permet de le récupérer pendant %n jours.</source>
        <translation>
            <numerusform>It can be brought back from the adults’ area for %n day.</numerusform>
            <numerusform>It can be brought back from the adults’ area for %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::DiplomaPreview</name>
    <message>
        <source>Diplôme</source>
        <translation>Diploma</translation>
    </message>
    <message>
        <source>décerné à</source>
        <translation>awarded to</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Diplôme de %1</source>
        <translation>%1’s diploma</translation>
    </message>
    <message>
        <source>Diplômes</source>
        <translation>Diplomas</translation>
    </message>
    <message>
        <source>Tout le monde</source>
        <translation>Everybody</translation>
    </message>
    <message>
        <source>Pour qui&#xa0;?</source>
        <translation>For whom?</translation>
    </message>
    <message>
        <source>Le nom d’un invité est à écrire à la main.</source>
        <translation>A guest’s name is to be written by hand.</translation>
    </message>
</context>
<context>
    <name>recre::Diplomas</name>
    <message>
        <source>qui remporte le tournoi, à égalité</source>
        <translation>joint winner of the tournament</translation>
    </message>
    <message>
        <source>qui remporte le tournoi</source>
        <translation>winner of the tournament</translation>
    </message>
    <message>
        <source>pour sa deuxième place au tournoi</source>
        <translation>for second place in the tournament</translation>
    </message>
    <message>
        <source>pour sa troisième place au tournoi</source>
        <translation>for third place in the tournament</translation>
    </message>
    <message>
        <source>pour sa belle participation au tournoi</source>
        <translation>for taking part in the tournament</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::EndOfYearDialog</name>
    <message>
        <source>Il n’y a pas de classe. «&#xa0;Liste de la classe&#xa0;» en fait une avec les profils qui sont déjà là.</source>
        <translation>There is no class. “Class list” makes one from the profiles that are already here.</translation>
    </message>
    <message>
        <source>Fin d’année</source>
        <translation>End of year</translation>
    </message>
    <message>
        <source>Enregistrer et retirer…</source>
        <translation>Save and remove…</translation>
    </message>
    <message>
        <source>Classe</source>
        <translation>Class</translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n élèves</source>
        <translation>
            <numerusform>%1: %n pupil</numerusform>
            <numerusform>%1: %n pupils</numerusform>
        </translation>
    </message>
    <message>
        <source>La classe «&#xa0;%1&#xa0;» est à la corbeille.</source>
        <translation>The class “%1” is in the trash.</translation>
    </message>
    <message>
        <source>Récré enregistre d’abord un cartable avec ces élèves et les résultats arrivés sur cet ordinateur. Puis ils vont à la corbeille, ici et sur chaque ordinateur à son prochain échange. Les paquets et les niveaux restent.</source>
        <translation>Récré first saves a schoolbag with these pupils and the results that have reached this computer. Then they go to the trash, here and on each computer at its next exchange. Decks and levels stay.</translation>
    </message>
</context>
<context>
    <name>recre::EndPanel</name>
    <message>
        <source>Rejouer</source>
        <translation>Play again</translation>
    </message>
    <message>
        <source>Nouvelle partie</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>Revanche</source>
        <translation>Rematch</translation>
    </message>
    <message>
        <source>Revoir</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Réessayer</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Suite du tournoi</source>
        <translation>On with the tournament</translation>
    </message>
    <message>
        <source>Classement du jour</source>
        <translation>Today’s ranking</translation>
    </message>
    <message>
        <source>Mon calendrier</source>
        <translation>My calendar</translation>
    </message>
    <message>
        <source>À %1</source>
        <translation>%1’s turn</translation>
    </message>
</context>
<context>
    <name>recre::ExchangeScheduler</name>
    <message>
        <source>l’échange a été interrompu</source>
        <translation>the exchange was interrupted</translation>
    </message>
</context>
<context>
    <name>recre::ExportDialog</name>
    <message numerus="yes">
        <source>%n paires</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photos</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Préparer un cartable</source>
        <translation>Pack a schoolbag</translation>
    </message>
    <message>
        <source>Enregistrer…</source>
        <translation>Save…</translation>
    </message>
    <message>
        <source>Un cartable est un fichier, à ouvrir sur un autre ordinateur ou à garder comme sauvegarde. Cochez ce qu’il emporte.</source>
        <translation>A schoolbag is a file, to open on another computer or to keep as a backup. Tick what it carries.</translation>
    </message>
    <message>
        <source>Ce que le cartable emporte</source>
        <translation>What the schoolbag carries</translation>
    </message>
    <message>
        <source>Niveaux de Snake</source>
        <translation>Snake levels</translation>
    </message>
    <message>
        <source>Profils</source>
        <translation>Profiles</translation>
    </message>
    <message>
        <source>Il n’y a encore rien à emporter&#xa0;: ni paquet, ni niveau, ni profil.</source>
        <translation>There is nothing to carry yet: no deck, level or profile.</translation>
    </message>
    <message>
        <source>Cochez au moins un paquet, un niveau ou un profil.</source>
        <translation>Tick at least one deck, level or profile.</translation>
    </message>
    <message>
        <source>Avec les résultats, les parties commencées et les tournois</source>
        <translation>With the results, the games begun and the tournaments</translation>
    </message>
    <message>
        <source>Paquets et photos</source>
        <translation>Decks and photos</translation>
    </message>
</context>
<context>
    <name>recre::FamilyPage</name>
    <message>
        <source>Accueil</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Notre famille</source>
        <translation>Our family</translation>
    </message>
    <message>
        <source>Médailles</source>
        <translation>Medals</translation>
    </message>
    <message>
        <source>Progrès</source>
        <translation>Progress</translation>
    </message>
    <message>
        <source>Défi du jour</source>
        <translation>Daily challenge</translation>
    </message>
    <message>
        <source>Voir les résultats de quelqu’un d’autre</source>
        <translation>See somebody else’s results</translation>
    </message>
    <message>
        <source>Notre classe</source>
        <translation>Our class</translation>
    </message>
    <message>
        <source>Tous les résultats</source>
        <translation>All results</translation>
    </message>
    <message>
        <source>Tournois</source>
        <translation>Tournaments</translation>
    </message>
    <message>
        <source>Retour</source>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>recre::FollowUpSection</name>
    <message>
        <source>Tous les profils</source>
        <translation>All profiles</translation>
    </message>
    <message>
        <source>Classe</source>
        <translation>Class</translation>
    </message>
    <message>
        <source>Exporter les résultats</source>
        <translation>Export the results</translation>
    </message>
    <message>
        <source>Tableaux CSV (*.csv)</source>
        <translation>CSV tables (*.csv)</translation>
    </message>
    <message>
        <source>resultats.csv</source>
        <translation>results.csv</translation>
    </message>
    <message>
        <source>Les résultats sont enregistrés dans «&#xa0;%1&#xa0;».</source>
        <translation>The results are saved in “%1”.</translation>
    </message>
    <message>
        <source>À revoir d’abord</source>
        <translation>To review first</translation>
    </message>
    <message>
        <source>Paquet</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Sens</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Jour</source>
        <translation>Day</translation>
    </message>
    <message>
        <source>À l’endroit</source>
        <translation>Forward</translation>
    </message>
    <message>
        <source>À l’envers</source>
        <translation>Backward</translation>
    </message>
    <message>
        <source>Aujourd’hui</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>Hier</source>
        <translation>Yesterday</translation>
    </message>
    <message>
        <source>Tableur</source>
        <translation>Spreadsheet</translation>
    </message>
    <message>
        <source>Ce que chacun sait…</source>
        <translation>What everybody knows…</translation>
    </message>
    <message>
        <source>suivi.csv</source>
        <translation>progress.csv</translation>
    </message>
    <message>
        <source>Les résultats de tous les jeux…</source>
        <translation>The results of all games…</translation>
    </message>
    <message>
        <source>Imprimer</source>
        <translation>Print</translation>
    </message>
    <message>
        <source>Le tableau…</source>
        <translation>The table…</translation>
    </message>
    <message>
        <source>Les cartes à revoir…</source>
        <translation>The cards to review…</translation>
    </message>
    <message>
        <source>Les diplômes de ceux qui savent tout…</source>
        <translation>Diplomas for those who know it all…</translation>
    </message>
    <message>
        <source>Choisissez une case pour voir les réponses données.</source>
        <translation>Choose a cell to see the answers that were given.</translation>
    </message>
    <message>
        <source>Tout le monde</source>
        <translation>Everybody</translation>
    </message>
</context>
<context>
    <name>recre::FullScreenButton</name>
    <message>
        <source>Quitter le plein écran</source>
        <translation>Leave full screen</translation>
    </message>
</context>
<context>
    <name>recre::GameBar</name>
    <message>
        <source>Accueil</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Retour</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Annuler</source>
        <comment>undo</comment>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Rétablir</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Indice</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Edit</translation>
    </message>
    <message>
        <source>Nouvelle partie</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>Recommencer</source>
        <translation>Start again</translation>
    </message>
    <message>
        <source>Règles</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Choisir qui joue, et à quoi</source>
        <translation>Choose who plays, and what</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Reprendre</source>
        <translation>Resume</translation>
    </message>
</context>
<context>
    <name>recre::GameModel</name>
    <message>
        <source>le coup n° %1 est contraire aux règles</source>
        <translation>move no. %1 is against the rules</translation>
    </message>
</context>
<context>
    <name>recre::GamePage</name>
    <message>
        <source>Plateau de %1</source>
        <translation>%1 board</translation>
    </message>
    <message>
        <source>Enregistrer la partie</source>
        <translation>Save the game</translation>
    </message>
    <message>
        <source>Parties de Récré (*.recre)</source>
        <translation>Récré games (*.recre)</translation>
    </message>
    <message>
        <source>La partie est enregistrée dans «&#xa0;%1&#xa0;».</source>
        <translation>The game is saved in “%1”.</translation>
    </message>
    <message>
        <source>Reto&amp;ur</source>
        <translation>&amp;Back</translation>
    </message>
    <message>
        <source>Nouvelle partie</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>La partie recommence.</source>
        <translation>The game starts again.</translation>
    </message>
    <message>
        <source>Coup annulé.</source>
        <translation>Move undone.</translation>
    </message>
    <message>
        <source>Coup rétabli.</source>
        <translation>Move redone.</translation>
    </message>
</context>
<context>
    <name>recre::GamePresenter</name>
    <message numerus="yes">
        <source>victoires</source>
        <translation>
            <numerusform>win</numerusform>
            <numerusform>wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message>
        <source>Défi du %1 %2</source>
        <translation>Challenge of %1 %2</translation>
    </message>
    <message>
        <source>1er</source>
        <translation>1</translation>
    </message>
</context>
<context>
    <name>recre::GameTexts</name>
    <message>
        <source>À vous de jouer.</source>
        <translation>Your turn.</translation>
    </message>
    <message>
        <source>%1, à vous de jouer.</source>
        <translation>%1, your turn.</translation>
    </message>
    <message>
        <source>L’ordinateur joue…</source>
        <translation>The computer is playing…</translation>
    </message>
    <message>
        <source>%1 joue…</source>
        <translation>%1 is playing…</translation>
    </message>
    <message>
        <source>Match nul</source>
        <translation>Draw</translation>
    </message>
    <message>
        <source>%1 gagne&#xa0;!</source>
        <translation>%1 wins!</translation>
    </message>
    <message>
        <source>Gagné&#xa0;!</source>
        <translation>You won!</translation>
    </message>
    <message>
        <source>temps</source>
        <translation>time</translation>
    </message>
    <message>
        <source>Perdu, cette fois</source>
        <translation>Lost, this time</translation>
    </message>
    <message>
        <source>%1 à égalité</source>
        <translation>%1 are level</translation>
    </message>
</context>
<context>
    <name>recre::GridScene</name>
    <message>
        <source>Ligne %1, colonne %2, %3</source>
        <translation>Row %1, column %2, %3</translation>
    </message>
    <message>
        <source>ligne&#xa0;%1, colonne&#xa0;%2</source>
        <translation>row&#xa0;%1, column&#xa0;%2</translation>
    </message>
</context>
<context>
    <name>recre::GuideDialog</name>
    <message>
        <source>Guide des parents et des enseignants</source>
        <translation>Guide for parents and teachers</translation>
    </message>
    <message>
        <source>En famille</source>
        <translation>As a family</translation>
    </message>
    <message>
        <source>Vos cartes</source>
        <translation>Your cards</translation>
    </message>
    <message>
        <source>Tout reste sur cet ordinateur, et dans le dossier partagé si vous en choisissez un. Récré ne se connecte à rien.</source>
        <translation>Everything stays on this computer, and in the shared folder if you choose one. Récré connects to nothing.</translation>
    </message>
    <message>
        <source>Dans «&#xa0;Adultes › Paquets&#xa0;», «&#xa0;Imprimer…&#xa0;» en fait un vrai jeu, à découper.</source>
        <translation>In “Adults › Decks”, “Print…” makes a real game of it, to cut out.</translation>
    </message>
    <message>
        <source>Déposez une seule photo, cadrez-la, et elle devient un Taquin.</source>
        <translation>Drop a single photo, frame it, and it becomes a Taquin.</translation>
    </message>
    <message>
        <source>Ce soir</source>
        <translation>Tonight</translation>
    </message>
    <message>
        <source>1. Au premier lancement, écrivez les prénoms, puis cliquez sur «&#xa0;Commencer&#xa0;».</source>
        <translation>1. At the first launch, type the names, then click “Start”.</translation>
    </message>
    <message>
        <source>2. À l’accueil, cochez ceux qui jouent dans «&#xa0;Qui est là&#xa0;?&#xa0;».</source>
        <translation>2. On the home page, tick those who are playing under “Who is here?”.</translation>
    </message>
    <message>
        <source>3. Cliquez sur un jeu. Échap ramène à l’accueil, et la partie vous attend.</source>
        <translation>3. Click a game. Esc goes back home, and the game waits for you.</translation>
    </message>
    <message>
        <source>4. À la fin, cliquez sur «&#xa0;Porter&#xa0;»&#xa0;: c’est votre premier trésor.</source>
        <translation>4. At the end, click “Wear”: that is your first treasure.</translation>
    </message>
    <message>
        <source>Pour un petit, cochez «&#xa0;Ne sait pas encore lire&#xa0;»&#xa0;: quand il joue seul, son écran n’a que des images. Pour en sortir, appuyez deux secondes sur le cadenas.</source>
        <translation>For a small child, tick “Cannot read yet”: when they play alone, their screen has only pictures. To leave it, hold the padlock for two seconds.</translation>
    </message>
    <message>
        <source>1. Dans un jeu, le bouton à côté de son nom choisit les joueurs et le plateau. Essayez Pong «&#xa0;À quatre&#xa0;», ou «&#xa0;Quatre en ligne&#xa0;» au Morpion.</source>
        <translation>1. In a game, the button beside its name chooses the players and the board. Try Pong “For four”, or “Four in a row” in Morpion.</translation>
    </message>
    <message>
        <source>2. Donnez un «&#xa0;Coup de pouce&#xa0;» au plus jeune. Avec une manette, appuyez sur A pour prendre une place.</source>
        <translation>2. Give the youngest a “Boost”. With a gamepad, press A to take a seat.</translation>
    </message>
    <message>
        <source>3. Finissez par un «&#xa0;Tournoi&#xa0;» et ses diplômes. «&#xa0;Notre famille&#xa0;» dit qui a gagné, et un autre «&#xa0;Défi du jour&#xa0;» vous attend demain.</source>
        <translation>3. Finish with a “Tournament” and its diplomas. “Our family” says who has won, and another “Daily challenge” awaits you tomorrow.</translation>
    </message>
    <message>
        <source>Pour tout sauvegarder&#xa0;: «&#xa0;Adultes › Ordinateurs&#xa0;», puis «&#xa0;Préparer un cartable…&#xa0;».</source>
        <translation>To back everything up: “Adults › Computers”, then “Pack a schoolbag…”.</translation>
    </message>
    <message>
        <source>1. Déposez sur la fenêtre un dossier de photos, ou une liste de mots&#xa0;: tableur, Word, Writer, texte, Anki ou Quizlet.</source>
        <translation>1. Drop on the window a folder of photos, or a list of words: a spreadsheet, Word, Writer, text, Anki or Quizlet.</translation>
    </message>
    <message>
        <source>2. Vérifiez les paires, puis cliquez sur «&#xa0;Enregistrer&#xa0;».</source>
        <translation>2. Check the pairs, then click “Save”.</translation>
    </message>
    <message>
        <source>3. Choisissez ce paquet dans Memory ou dans le Quiz.</source>
        <translation>3. Choose that deck in Memory or in the Quiz.</translation>
    </message>
    <message>
        <source>La rentrée</source>
        <translation>September</translation>
    </message>
    <message>
        <source>1. Dans «&#xa0;Adultes › Famille&#xa0;», cliquez sur «&#xa0;Liste de la classe…&#xa0;». Collez les noms, ou ouvrez la liste de l’école.</source>
        <translation>1. In “Adults › Family”, click “Class list…”. Paste the names, or open the school’s list.</translation>
    </message>
    <message>
        <source>2. Sur chaque poste, dans «&#xa0;Ordinateurs&#xa0;», cliquez sur «&#xa0;Choisir le dossier…&#xa0;» et prenez le même&#xa0;: élèves, paquets et résultats y passent tout seuls.</source>
        <translation>2. On each computer, in “Computers”, click “Choose the folder…” and pick the same one: pupils, decks and results go through it by themselves.</translation>
    </message>
    <message>
        <source>3. Sur chaque poste, dans «&#xa0;Réglages&#xa0;», choisissez un «&#xa0;Code adulte…&#xa0;».</source>
        <translation>3. On each computer, in “Settings”, choose an “Adult code…”.</translation>
    </message>
    <message>
        <source>La semaine</source>
        <translation>Each week</translation>
    </message>
    <message>
        <source>1. Dans «&#xa0;Adultes › Travail du jour&#xa0;», choisissez un jeu, un paquet et un objectif, puis «&#xa0;Donner ce travail&#xa0;».</source>
        <translation>1. In “Adults › Today’s work”, choose a game, a deck and a goal, then “Give this work”.</translation>
    </message>
    <message>
        <source>2. Chaque élève touche son animal, et trouve le travail en haut de l’accueil. «&#xa0;J’ai fini&#xa0;» laisse la place au suivant.</source>
        <translation>2. Each pupil taps their animal, and finds the work at the top of the home page. “I’m done” hands over to the next.</translation>
    </message>
    <message>
        <source>3. «&#xa0;Suivi&#xa0;» montre ce que chacun sait, d’après le quiz. Dans «&#xa0;Imprimer&#xa0;», choisissez «&#xa0;Les cartes à revoir…&#xa0;».</source>
        <translation>3. “Follow-up” shows what everybody knows, from the quiz. Under “Print”, choose “The cards to review…”.</translation>
    </message>
    <message>
        <source>Un élève arrive ou s’en va&#xa0;? Ouvrez la nouvelle liste dans «&#xa0;Élèves&#xa0;».</source>
        <translation>Has a pupil arrived or left? Open the new list in “Pupils”.</translation>
    </message>
    <message>
        <source>En juin</source>
        <translation>In June</translation>
    </message>
    <message>
        <source>1. Dans «&#xa0;Suivi&#xa0;», imprimez les diplômes. «&#xa0;Tableur&#xa0;» enregistre les résultats.</source>
        <translation>1. In “Follow-up”, print the diplomas. “Spreadsheet” saves the results.</translation>
    </message>
    <message>
        <source>2. Dans «&#xa0;Élèves&#xa0;», cliquez sur «&#xa0;Fin d’année…&#xa0;», puis sur «&#xa0;Enregistrer et retirer…&#xa0;».</source>
        <translation>2. In “Pupils”, click “End of year…”, then “Save and remove…”.</translation>
    </message>
    <message>
        <source>3. Gardez le fichier, un cartable&#xa0;: c’est la sauvegarde de la classe. Les élèves quittent tous les postes&#xa0;; vos paquets restent.</source>
        <translation>3. Keep the file, a schoolbag: it is the class’s backup. The pupils leave every computer; your decks stay.</translation>
    </message>
    <message>
        <source>Une erreur&#xa0;? Dans «&#xa0;Corbeille&#xa0;», «&#xa0;Récupérer&#xa0;» la répare pendant 30 jours.</source>
        <translation>A mistake? In “Trash”, “Bring back” undoes it for 30 days.</translation>
    </message>
</context>
<context>
    <name>recre::HelpDialog</name>
    <message>
        <source>Règles du jeu</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Règles</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>À propos de Récré</source>
        <translation>About Récré</translation>
    </message>
    <message>
        <source>Jouez à la souris, ou déplacez le curseur et appuyez sur Espace.</source>
        <translation>Play with the mouse, or move the cursor and press Space.</translation>
    </message>
    <message>
        <source>À la manette&#xa0;: A joue ou choisit, B revient en arrière, X annule un coup et Y donne un indice. Start lance le jeu ou le met en pause, et Select ouvre le choix des joueurs.</source>
        <translation>With a gamepad: A plays or chooses, B goes back, X undoes a move and Y gives a hint. Start begins or pauses the game, and Select opens the choice of players.</translation>
    </message>
    <message>
        <source>Récré %1, des jeux pour la famille et la classe.

Logiciel libre, sous licence MIT. Il n’utilise jamais le réseau&#xa0;: vos parties restent sur cet ordinateur.

Construit avec Qt %2.</source>
        <translation>Récré %1, games for families and classes.

Free software, under the MIT licence. It never uses the network: your games stay on this computer.

Built with Qt %2.</translation>
    </message>
</context>
<context>
    <name>recre::HomeCard</name>
    <message numerus="yes">
        <source>%n étoiles</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::HomePage</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Défi du jour</source>
        <translation>Daily challenge</translation>
    </message>
    <message numerus="yes">
        <source>%n jours de suite</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message>
        <source>Réussi · %1</source>
        <translation>Done · %1</translation>
    </message>
    <message>
        <source>Réussi, à demain&#xa0;!</source>
        <translation>Done, see you tomorrow!</translation>
    </message>
    <message>
        <source>À relever · %1</source>
        <translation>To do · %1</translation>
    </message>
    <message>
        <source>À relever</source>
        <translation>To do</translation>
    </message>
    <message>
        <source>Reprendre · %1</source>
        <translation>Resume · %1</translation>
    </message>
    <message numerus="yes">
        <source>%n coups</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>Jamais joué</source>
        <translation>Never played</translation>
    </message>
    <message numerus="yes">
        <source>%n parties jouées</source>
        <translation>
            <numerusform>%n game played</numerusform>
            <numerusform>%n games played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message>
        <source>Reprendre</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Notre famille</source>
        <translation>Our family</translation>
    </message>
    <message>
        <source>Tournoi</source>
        <translation>Tournament</translation>
    </message>
    <message>
        <source>Qui gagnera l’après-midi&#xa0;?</source>
        <translation>Who will win the afternoon?</translation>
    </message>
    <message>
        <source>De 2 à 8 joueurs</source>
        <translation>2 to 8 players</translation>
    </message>
    <message>
        <source>Reprendre · jeu %1 sur %2</source>
        <translation>Resume · round %1 of %2</translation>
    </message>
    <message>
        <source>Titre détenu par %1</source>
        <translation>Title held by %1</translation>
    </message>
    <message>
        <source>Résultats illisibles</source>
        <translation>Results unreadable</translation>
    </message>
    <message>
        <source>Notre classe</source>
        <translation>Our class</translation>
    </message>
    <message>
        <source>Adultes</source>
        <translation>Adults</translation>
    </message>
    <message numerus="yes">
        <source>%n vainqueurs à égalité</source>
        <translation>
            <numerusform>%n joint winner</numerusform>
            <numerusform>%n joint winners</numerusform>
        </translation>
    </message>
    <message>
        <source>Trésors</source>
        <translation>Treasures</translation>
    </message>
    <message>
        <source>Fermé jusqu’à la fin du travail du jour</source>
        <translation>Closed until today’s work is done</translation>
    </message>
</context>
<context>
    <name>recre::ImportDialog</name>
    <message>
        <source>déjà là</source>
        <translation>already here</translation>
    </message>
    <message>
        <source>nouveau</source>
        <translation>new</translation>
    </message>
    <message>
        <source>nouveau, nommé «&#xa0;%1&#xa0;»</source>
        <translation>new, named “%1”</translation>
    </message>
    <message>
        <source>Ce cartable est vide.</source>
        <translation>This schoolbag is empty.</translation>
    </message>
    <message>
        <source>Contenu&#xa0;: %1. Tout est déjà sur cet ordinateur.</source>
        <translation>Contents: %1. It is all on this computer already.</translation>
    </message>
    <message>
        <source>Ouvrir un cartable</source>
        <translation>Open a schoolbag</translation>
    </message>
    <message>
        <source>Cartables de Récré (*.cartable);;Tous les fichiers (*)</source>
        <translation>Récré schoolbags (*.cartable);;All files (*)</translation>
    </message>
    <message>
        <source>Cartable «&#xa0;%1&#xa0;»</source>
        <translation>Schoolbag “%1”</translation>
    </message>
    <message>
        <source>Ajouter</source>
        <translation>Add</translation>
    </message>
    <message>
        <source>Des profils d’ici portent déjà certains noms. Cochez un nom si c’est la même personne&#xa0;: ses résultats seront réunis pour de bon.</source>
        <translation>Some of these names are taken here. Tick a name if it is the same person: their results will be joined for good.</translation>
    </message>
    <message>
        <source>Ce que contient le cartable</source>
        <translation>What the schoolbag holds</translation>
    </message>
    <message>
        <source>Même nom, même personne&#xa0;?</source>
        <translation>Same name, same person?</translation>
    </message>
    <message>
        <source>Niveaux de Snake</source>
        <translation>Snake levels</translation>
    </message>
    <message>
        <source>Profils</source>
        <translation>Profiles</translation>
    </message>
    <message>
        <source>la même personne</source>
        <translation>the same person</translation>
    </message>
    <message>
        <source>Lecture du cartable</source>
        <translation>Reading the schoolbag</translation>
    </message>
    <message>
        <source>Ajout du cartable</source>
        <translation>Adding the schoolbag</translation>
    </message>
    <message>
        <source>mis à jour</source>
        <translation>updated</translation>
    </message>
    <message>
        <source>devient «&#xa0;%1&#xa0;»</source>
        <translation>becomes “%1”</translation>
    </message>
    <message>
        <source>supprimé ici</source>
        <translation>deleted here</translation>
    </message>
    <message>
        <source>ira à la corbeille</source>
        <translation>will go to the trash</translation>
    </message>
    <message>
        <source>deux versions&#xa0;: l’une ira à la corbeille</source>
        <translation>two versions: one will go to the trash</translation>
    </message>
    <message>
        <source>Contenu&#xa0;: %1.</source>
        <translation>Contents: %1.</translation>
    </message>
    <message>
        <source>À ajouter&#xa0;: %1.</source>
        <translation>To add: %1.</translation>
    </message>
    <message>
        <source>À mettre à jour&#xa0;: %1.</source>
        <translation>To update: %1.</translation>
    </message>
    <message>
        <source>À retirer&#xa0;: %1.</source>
        <translation>To remove: %1.</translation>
    </message>
    <message>
        <source>Récupérer aussi ce qui a été supprimé ici</source>
        <translation>Also bring back what was deleted here</translation>
    </message>
    <message>
        <source>Autres changements</source>
        <translation>Other changes</translation>
    </message>
    <message>
        <source>Paquets et photos</source>
        <translation>Decks and photos</translation>
    </message>
</context>
<context>
    <name>recre::InputRouter</name>
    <message>
        <source>%1&#xa0;: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, votre manette est débranchée.</source>
        <translation>%1, your gamepad is unplugged.</translation>
    </message>
    <message>
        <source>Rebranchez-la, ou continuez au clavier.</source>
        <translation>Plug it back in, or go on with the keyboard.</translation>
    </message>
    <message>
        <source>Une manette&#xa0;? Appuyez sur A pour prendre une place.</source>
        <translation>Got a gamepad? Press A to take a seat.</translation>
    </message>
</context>
<context>
    <name>recre::Keycaps</name>
    <message>
        <source>pavé num.</source>
        <translation>keypad</translation>
    </message>
</context>
<context>
    <name>recre::KeysDialog</name>
    <message>
        <source>Touches</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Joueur %1</source>
        <translation>Player %1</translation>
    </message>
    <message>
        <source>Touches d’origine</source>
        <translation>Original keys</translation>
    </message>
    <message>
        <source>Joueur %1, %2&#xa0;: %3</source>
        <translation>Player %1, %2: %3</translation>
    </message>
    <message>
        <source>Choisissez une case, puis appuyez sur la nouvelle touche. Quand vous jouez seul, les touches des joueurs 1 et 2 sont à vous. Le joueur 4 a le pavé numérique.</source>
        <translation>Choose a box, then press the new key. When you play alone, the keys of players 1 and 2 are both yours. Player 4 has the numeric keypad.</translation>
    </message>
</context>
<context>
    <name>recre::MainWindow</name>
    <message>
        <source>Ouvrir</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Le profil «&#xa0;%1&#xa0;» a été supprimé dans une autre fenêtre. C’est maintenant «&#xa0;%2&#xa0;» qui joue.</source>
        <translation>The profile “%1” was deleted in another window. “%2” is playing now.</translation>
    </message>
    <message>
        <source>Récré met à jour vos parties et vos records</source>
        <translation>Récré is updating your games and records</translation>
    </message>
    <message>
        <source>Récré ne connaît pas les boutons de la manette «&#xa0;%1&#xa0;». Essayez son autre mode, si elle en a un, ou une autre manette.</source>
        <translation>Récré does not know the buttons of the gamepad “%1”. Try its other mode, if it has one, or another gamepad.</translation>
    </message>
</context>
<context>
    <name>recre::MedalsTab</name>
    <message>
        <source>Aucune partie terminée pour l’instant. Le premier record vous attend&#xa0;!</source>
        <translation>No finished game yet. The first record is waiting for you!</translation>
    </message>
    <message>
        <source>Variantes</source>
        <translation>Variants</translation>
    </message>
    <message>
        <source>%1&#xa0;: %2. Toute la famille&#xa0;: %3.</source>
        <translation>%1: %2. The whole family: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n résultats</source>
        <translation>
            <numerusform>%n result</numerusform>
            <numerusform>%n results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, vos dernières parties&#xa0;: %2</source>
        <translation>%1, your latest games: %2</translation>
    </message>
</context>
<context>
    <name>recre::Menus</name>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>&amp;Partie</source>
        <translation>&amp;Game</translation>
    </message>
    <message>
        <source>&amp;Nouvelle partie</source>
        <translation>&amp;New game</translation>
    </message>
    <message>
        <source>&amp;Recommencer</source>
        <translation>&amp;Restart</translation>
    </message>
    <message>
        <source>&amp;Modifier le niveau</source>
        <translation>&amp;Edit the level</translation>
    </message>
    <message>
        <source>Revoir la par&amp;tie</source>
        <translation>&amp;Watch the replay</translation>
    </message>
    <message>
        <source>&amp;Ouvrir un niveau ou une partie…</source>
        <translation>&amp;Open a level or a game…</translation>
    </message>
    <message>
        <source>&amp;Enregistrer…</source>
        <translation>&amp;Save…</translation>
    </message>
    <message>
        <source>Saisir un &amp;code…</source>
        <translation>Enter a &amp;code…</translation>
    </message>
    <message>
        <source>&amp;Accueil</source>
        <translation>&amp;Home</translation>
    </message>
    <message>
        <source>&amp;Quitter</source>
        <translation>&amp;Quit</translation>
    </message>
    <message>
        <source>É&amp;dition</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;Annuler</source>
        <comment>undo</comment>
        <translation>&amp;Undo</translation>
    </message>
    <message>
        <source>&amp;Rétablir</source>
        <translation>&amp;Redo</translation>
    </message>
    <message>
        <source>&amp;Indice</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>Montrer la &amp;solution</source>
        <translation>Show the &amp;solution</translation>
    </message>
    <message>
        <source>&amp;Copier le code de la partie</source>
        <translation>&amp;Copy the game code</translation>
    </message>
    <message>
        <source>Ré&amp;glages…</source>
        <translation>Se&amp;ttings…</translation>
    </message>
    <message>
        <source>A&amp;ffichage</source>
        <translation>&amp;View</translation>
    </message>
    <message>
        <source>&amp;Plein écran</source>
        <translation>&amp;Full screen</translation>
    </message>
    <message>
        <source>Couper le &amp;son</source>
        <translation>&amp;Mute</translation>
    </message>
    <message>
        <source>&amp;Aide</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>&amp;Règles du jeu</source>
        <translation>&amp;How to play</translation>
    </message>
    <message>
        <source>À &amp;propos de Récré</source>
        <translation>&amp;About Récré</translation>
    </message>
    <message>
        <source>Reprendre la partie a&amp;bandonnée</source>
        <translation>Resume the a&amp;bandoned game</translation>
    </message>
    <message>
        <source>Échanger &amp;les places</source>
        <translation>Sw&amp;ap seats</translation>
    </message>
    <message>
        <source>&amp;Joueurs et niveaux…</source>
        <translation>Players and le&amp;vels…</translation>
    </message>
    <message>
        <source>&amp;Plus d’options…</source>
        <translation>M&amp;ore options…</translation>
    </message>
    <message>
        <source>Notre &amp;famille</source>
        <translation>Our &amp;family</translation>
    </message>
    <message>
        <source>&amp;Guide des parents et des enseignants</source>
        <translation>&amp;Guide for parents and teachers</translation>
    </message>
    <message>
        <source>Notre cla&amp;sse</source>
        <translation>Our cla&amp;ss</translation>
    </message>
    <message>
        <source>Espace a&amp;dultes</source>
        <translation>A&amp;dults’ area</translation>
    </message>
</context>
<context>
    <name>recre::Notes</name>
    <message>
        <source>Légende</source>
        <translation>Legend</translation>
    </message>
</context>
<context>
    <name>recre::OptionsForm</name>
    <message>
        <source>Largeur</source>
        <translation>Width</translation>
    </message>
    <message>
        <source>Hauteur</source>
        <translation>Height</translation>
    </message>
</context>
<context>
    <name>recre::OverviewTab</name>
    <message numerus="yes">
        <source>%n matchs nuls</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
    <message>
        <source>Jouez à deux, chacun avec son profil&#xa0;: vos victoires se compteront ici.</source>
        <translation>Play together, each with a profile: your wins will be counted here.</translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message>
        <source>Aujourd’hui</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>Les duels</source>
        <translation>Duels</translation>
    </message>
    <message>
        <source>%1&#xa0;: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Personne n’a encore joué aujourd’hui.</source>
        <translation>Nobody has played yet today.</translation>
    </message>
    <message>
        <source>%1 contre %2&#xa0;: %3 à %4.</source>
        <translation>%1 against %2: %3 to %4.</translation>
    </message>
    <message>
        <source>A joué</source>
        <translation>Played</translation>
    </message>
</context>
<context>
    <name>recre::PadlockButton</name>
    <message>
        <source>Adultes</source>
        <translation>Adults</translation>
    </message>
    <message>
        <source>Adultes&#xa0;: appuyez deux secondes.</source>
        <translation>Adults: hold for two seconds.</translation>
    </message>
</context>
<context>
    <name>recre::PeopleSection</name>
    <message>
        <source>Fin d’année…</source>
        <translation>End of year…</translation>
    </message>
    <message>
        <source>Liste de la classe…</source>
        <translation>Class list…</translation>
    </message>
    <message>
        <source>Profils</source>
        <translation>Profiles</translation>
    </message>
    <message>
        <source>Ajouter…</source>
        <translation>Add…</translation>
    </message>
    <message>
        <source>Modifier…</source>
        <translation>Edit…</translation>
    </message>
    <message>
        <source>Supprimer…</source>
        <translation>Delete…</translation>
    </message>
    <message>
        <source>ne sait pas encore lire</source>
        <translation>cannot read yet</translation>
    </message>
    <message>
        <source>Supprimer le profil&#xa0;?</source>
        <translation>Delete the profile?</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» ira à la corbeille, avec ses parties, ses étoiles et ses records.</source>
        <translation>“%1” will go to the trash, with its games, stars and records.</translation>
    </message>
</context>
<context>
    <name>recre::PersonCard</name>
    <message numerus="yes">
        <source>%n étoiles</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trésors</source>
        <translation>
            <numerusform>%n treasure</numerusform>
            <numerusform>%n treasures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records</source>
        <translation>
            <numerusform>%n record</numerusform>
            <numerusform>%n records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::PhotoImport</name>
    <message>
        <source>le dossier des paquets n’a pas pu être créé</source>
        <translation>the folder for decks could not be created</translation>
    </message>
    <message>
        <source>les photos n’ont pas pu être copiées dans le dossier des paquets</source>
        <translation>the photos could not be copied to the folder for decks</translation>
    </message>
</context>
<context>
    <name>recre::PlayerSelectionPanel</name>
    <message>
        <source>Qui joue&#xa0;?</source>
        <translation>Who is playing?</translation>
    </message>
    <message>
        <source>Autre…</source>
        <translation>Other…</translation>
    </message>
    <message>
        <source>Un de plus&#xa0;: %1</source>
        <translation>One more: %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Seat %1</translation>
    </message>
    <message>
        <source>%1&#xa0;: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>recre::PlayersPage</name>
    <message>
        <source>Qui est là&#xa0;?</source>
        <translation>Who is here?</translation>
    </message>
    <message>
        <source>Adultes</source>
        <translation>Adults</translation>
    </message>
    <message>
        <source>Classe</source>
        <translation>Class</translation>
    </message>
    <message>
        <source>Tous</source>
        <translation>All</translation>
    </message>
    <message>
        <source>Qui est là&#xa0;? Touchez votre animal.</source>
        <translation>Who is here? Tap your animal.</translation>
    </message>
    <message>
        <source>Accueil</source>
        <translation>Home</translation>
    </message>
</context>
<context>
    <name>recre::PrintJob</name>
    <message>
        <source>l’impression n’a pas pu commencer&#xa0;; vérifiez l’imprimante ou le fichier choisi</source>
        <translation>printing could not start; check the printer or the chosen file</translation>
    </message>
    <message>
        <source>Le document est envoyé à l’impression.</source>
        <translation>The document has been sent to print.</translation>
    </message>
    <message>
        <source>L’impression a échoué. Vérifiez l’imprimante, ou enregistrez un PDF.</source>
        <translation>Printing failed. Check the printer, or save a PDF.</translation>
    </message>
    <message>
        <source>Le document est enregistré dans «&#xa0;%1&#xa0;».</source>
        <translation>The document is saved in “%1”.</translation>
    </message>
</context>
<context>
    <name>recre::PrintPreview</name>
    <message>
        <source>Page précédente</source>
        <translation>Previous page</translation>
    </message>
    <message>
        <source>Page suivante</source>
        <translation>Next page</translation>
    </message>
    <message>
        <source>Imprimer…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Enregistrer en PDF…</source>
        <translation>Save as PDF…</translation>
    </message>
    <message>
        <source>Aperçu de la page</source>
        <translation>Preview of the page</translation>
    </message>
    <message>
        <source>Page %1 sur %2</source>
        <translation>Page %1 of %2</translation>
    </message>
    <message>
        <source>Rien à imprimer</source>
        <translation>Nothing to print</translation>
    </message>
    <message>
        <source>Préparation de la page %1 sur %2…</source>
        <translation>Preparing page %1 of %2…</translation>
    </message>
    <message>
        <source>Enregistrer en PDF</source>
        <translation>Save as PDF</translation>
    </message>
    <message>
        <source>Documents PDF (*.pdf)</source>
        <translation>PDF documents (*.pdf)</translation>
    </message>
    <message>
        <source>Aucune imprimante n’est installée. Vous pouvez enregistrer un PDF.</source>
        <translation>No printer is installed. You can save a PDF.</translation>
    </message>
</context>
<context>
    <name>recre::ProfileDialog</name>
    <message>
        <source>Modifier le profil</source>
        <translation>Edit the profile</translation>
    </message>
    <message>
        <source>Nouveau profil</source>
        <translation>New profile</translation>
    </message>
    <message>
        <source>Enregistrer</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Créer</source>
        <translation>Create</translation>
    </message>
    <message>
        <source>Prénom ou surnom</source>
        <translation>First name or nickname</translation>
    </message>
    <message>
        <source>Ne sait pas encore lire</source>
        <translation>Cannot read yet</translation>
    </message>
    <message>
        <source>Cet enfant a alors son écran, sans mots ni menus, et des jeux tout en douceur.</source>
        <translation>This child then has their own screen, with no words or menus, and gentle games.</translation>
    </message>
</context>
<context>
    <name>recre::ProfilePicker</name>
    <message>
        <source>Chercher un prénom</source>
        <translation>Find a name</translation>
    </message>
    <message>
        <source>Nouveau profil</source>
        <translation>New profile</translation>
    </message>
    <message>
        <source>Qui joue&#xa0;?</source>
        <translation>Who is playing?</translation>
    </message>
</context>
<context>
    <name>recre::Profiles</name>
    <message>
        <source>écrivez un prénom ou un surnom</source>
        <translation>write a first name or a nickname</translation>
    </message>
    <message>
        <source>un profil s’appelle déjà «&#xa0;%1&#xa0;»</source>
        <translation>a profile is already called “%1”</translation>
    </message>
</context>
<context>
    <name>recre::ProgressChart</name>
    <message>
        <source>Derniers scores</source>
        <translation>Latest scores</translation>
    </message>
    <message>
        <source>sans score</source>
        <translation>no score</translation>
    </message>
    <message>
        <source>gagnée</source>
        <translation>won</translation>
    </message>
    <message>
        <source>plus c’est bas, mieux c’est</source>
        <translation>lower is better</translation>
    </message>
    <message>
        <source>plus c’est haut, mieux c’est</source>
        <translation>higher is better</translation>
    </message>
</context>
<context>
    <name>recre::ProgressDialog</name>
    <message>
        <source>vous avez interrompu l’opération</source>
        <translation>you stopped it</translation>
    </message>
    <message>
        <source>Interrompre</source>
        <translation>Stop</translation>
    </message>
</context>
<context>
    <name>recre::ProgressTab</name>
    <message>
        <source>Progrès</source>
        <translation>Progress</translation>
    </message>
    <message>
        <source>Jamais joué</source>
        <translation>Never played</translation>
    </message>
    <message>
        <source>%1. Record&#xa0;: %2</source>
        <translation>%1. Record: %2</translation>
    </message>
</context>
<context>
    <name>recre::RankingTable</name>
    <message numerus="yes">
        <source>%n parties</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gagnées</source>
        <translation>
            <numerusform>%n won</numerusform>
            <numerusform>%n won</numerusform>
        </translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Seat %1</translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message>
        <source>Pas de record</source>
        <translation>No record</translation>
    </message>
    <message>
        <source>Revoir la partie (%1)</source>
        <translation>Watch %1’s game</translation>
    </message>
</context>
<context>
    <name>recre::ReplayBar</name>
    <message>
        <source>Avancement de la partie</source>
        <translation>Progress of the game</translation>
    </message>
    <message>
        <source>Vitesse</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>%1&#xa0;%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>recre::ResultPicture</name>
    <message numerus="yes">
        <source>%n étoiles sur 3</source>
        <translation>
            <numerusform>%n star out of 3</numerusform>
            <numerusform>%n stars out of 3</numerusform>
        </translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;»</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>recre::RewardCard</name>
    <message numerus="yes">
        <source>%n étoiles de plus.</source>
        <translation>
            <numerusform>%n more star.</numerusform>
            <numerusform>%n more stars.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&#xa0;: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Porté</source>
        <translation>Worn</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Wear</translation>
    </message>
    <message numerus="yes">
        <source>%n nouveaux trésors&#xa0;!</source>
        <translation>
            <numerusform>%n new treasure!</numerusform>
            <numerusform>%n new treasures!</numerusform>
        </translation>
    </message>
    <message>
        <source>Nouveau trésor&#xa0;: %1&#xa0;!</source>
        <translation>New treasure: %1!</translation>
    </message>
    <message>
        <source>Ce jeu a donné ses %1 étoiles du jour.</source>
        <translation>This game has given its %1 stars for today.</translation>
    </message>
    <message numerus="yes">
        <source>Encore %n étoiles</source>
        <translation>
            <numerusform>%n star to go</numerusform>
            <numerusform>%n stars to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::Router</name>
    <message>
        <source>La partie en cours n’a pas pu être reprise&#xa0;: %1.</source>
        <translation>The game in progress could not be resumed: %1.</translation>
    </message>
    <message>
        <source>Cette partie n’est plus disponible.</source>
        <translation>This game is no longer available.</translation>
    </message>
    <message>
        <source>Cette partie est longue&#xa0;: elle s’ouvre dans un instant…</source>
        <translation>This game is a long one: it will open in a moment…</translation>
    </message>
    <message>
        <source>Un adulte a rangé %1 pour le moment.</source>
        <translation>An adult has put %1 away for now.</translation>
    </message>
    <message>
        <source>Choisissez d’abord qui joue.</source>
        <translation>First choose who plays.</translation>
    </message>
</context>
<context>
    <name>recre::SaveIndicator</name>
    <message>
        <source>Enregistrement en attente&#xa0;: %1. Récré réessaie tout seul.</source>
        <translation>Waiting to save: %1. Récré keeps trying.</translation>
    </message>
    <message>
        <source>Parties non enregistrées&#xa0;: %1.</source>
        <translation>Games not saved: %1.</translation>
    </message>
</context>
<context>
    <name>recre::Scoreboard</name>
    <message numerus="yes">
        <source>%1, %2, %n points.</source>
        <translation>
            <numerusform>%1, %2, %n point.</numerusform>
            <numerusform>%1, %2, %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (ne joue plus)</source>
        <translation>%1 (has left)</translation>
    </message>
    <message numerus="yes">
        <source>%1 en %n coups</source>
        <translation>
            <numerusform>%1 in %n move</numerusform>
            <numerusform>%1 in %n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&#xa0;: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>(comptés %1&#xa0;: le coup de pouce les divise par deux)</source>
        <translation>(counted as %1: the boost halves them)</translation>
    </message>
</context>
<context>
    <name>recre::SeatCard</name>
    <message>
        <source>en %1 au plus</source>
        <translation>in %1 at most</translation>
    </message>
    <message>
        <source>À vous&#xa0;!</source>
        <translation>Your turn!</translation>
    </message>
    <message>
        <source>Je joue…</source>
        <translation>My move…</translation>
    </message>
    <message>
        <source>une étoile à l’arrivée</source>
        <translation>one star for finishing</translation>
    </message>
    <message>
        <source>Rejouez&#xa0;!</source>
        <translation>Again!</translation>
    </message>
    <message>
        <source>avec au moins %1</source>
        <translation>with at least %1</translation>
    </message>
</context>
<context>
    <name>recre::SeatMenu</name>
    <message>
        <source>Échanger les places</source>
        <translation>Swap seats</translation>
    </message>
    <message>
        <source>Décaler les places</source>
        <translation>Move everybody up a seat</translation>
    </message>
    <message>
        <source>Remettre la série à zéro</source>
        <translation>Reset the series</translation>
    </message>
    <message>
        <source>Choisir un profil…</source>
        <translation>Choose a profile…</translation>
    </message>
    <message>
        <source>Prendre&#xa0;: %1</source>
        <translation>Take: %1</translation>
    </message>
    <message>
        <source>Poser la manette</source>
        <translation>Put the gamepad down</translation>
    </message>
    <message>
        <source>Jouer sans coup de pouce</source>
        <translation>Play without a boost</translation>
    </message>
    <message>
        <source>Jouer avec un coup de pouce</source>
        <translation>Play with a boost</translation>
    </message>
</context>
<context>
    <name>recre::SettingsSection</name>
    <message>
        <source>Changer les touches…</source>
        <translation>Change the keys…</translation>
    </message>
    <message>
        <source>Clavier</source>
        <translation>Keyboard</translation>
    </message>
    <message>
        <source>Pour les petits</source>
        <translation>For small children</translation>
    </message>
    <message>
        <source>Dire une phrase à chaque nouvel écran</source>
        <translation>Say a sentence on each new screen</translation>
    </message>
    <message>
        <source>Aucune voix n’est installée pour cette langue. Sous Debian ou Ubuntu, installez qt6-speech-speechd-plugin, speech-dispatcher et speech-dispatcher-espeak-ng, puis relancez Récré.</source>
        <translation>No voice is installed for this language. On Debian or Ubuntu, install qt6-speech-speechd-plugin, speech-dispatcher and speech-dispatcher-espeak-ng, then start Récré again.</translation>
    </message>
    <message>
        <source>Il faut alors le code pour quitter Récré ou le plein écran.</source>
        <translation>The code is then needed to quit Récré or to leave full screen.</translation>
    </message>
    <message>
        <source>Pour verrouiller Récré, choisissez d’abord un code adulte.</source>
        <translation>To lock Récré, first choose an adult code.</translation>
    </message>
    <message>
        <source>Langue</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Comme le bureau</source>
        <translation>Follow the desktop</translation>
    </message>
    <message>
        <source>Cahier (clair)</source>
        <translation>Notebook (light)</translation>
    </message>
    <message>
        <source>Ardoise (sombre)</source>
        <translation>Slate (dark)</translation>
    </message>
    <message>
        <source>Contraste élevé</source>
        <translation>High contrast</translation>
    </message>
    <message>
        <source>Thème</source>
        <translation>Theme</translation>
    </message>
    <message>
        <source>Grand texte</source>
        <translation>Large text</translation>
    </message>
    <message>
        <source>Moins d’animations</source>
        <translation>Reduced motion</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Cette version de Récré a été construite sans le son.</source>
        <translation>This version of Récré was built without sound.</translation>
    </message>
    <message>
        <source>Couper le son</source>
        <translation>Mute</translation>
    </message>
    <message>
        <source>Jeux proposés</source>
        <translation>Games on offer</translation>
    </message>
    <message>
        <source>Montrer les classements par prénom</source>
        <translation>Show rankings by name</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Protection</translation>
    </message>
    <message>
        <source>Code adulte…</source>
        <translation>Adult code…</translation>
    </message>
    <message>
        <source>Verrouiller en plein écran</source>
        <translation>Lock in full screen</translation>
    </message>
</context>
<context>
    <name>recre::SetupPage</name>
    <message>
        <source>Retour</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Parties en cours</source>
        <translation>Games in progress</translation>
    </message>
    <message>
        <source>Plus d’options</source>
        <translation>More options</translation>
    </message>
    <message>
        <source>Jouer</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Reprendre</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Reto&amp;ur</source>
        <translation>&amp;Back</translation>
    </message>
    <message>
        <source>En cours</source>
        <translation>In progress</translation>
    </message>
</context>
<context>
    <name>recre::SpeakerButton</name>
    <message>
        <source>Écouter</source>
        <translation>Listen</translation>
    </message>
</context>
<context>
    <name>recre::TickScene</name>
    <message>
        <source>Start ou Espace</source>
        <translation>Start or Space</translation>
    </message>
    <message>
        <source>Espace</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Pause&#xa0;: un clic ou %1 pour reprendre</source>
        <translation>Paused: click or press %1 to resume</translation>
    </message>
    <message>
        <source>Un clic ou %1 pour commencer</source>
        <translation>Click or press %1 to start</translation>
    </message>
</context>
<context>
    <name>recre::Tile</name>
    <message numerus="yes">
        <source>%n étoiles sur 3</source>
        <translation>
            <numerusform>%n star out of 3</numerusform>
            <numerusform>%n stars out of 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::TournamentForm</name>
    <message>
        <source>Commencer</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Quelle durée&#xa0;?</source>
        <translation>How long?</translation>
    </message>
    <message>
        <source>Courte</source>
        <translation>Short</translation>
    </message>
    <message>
        <source>Moyenne</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Longue</source>
        <translation>Long</translation>
    </message>
    <message numerus="yes">
        <source>%n jeux</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Quels jeux&#xa0;?</source>
        <translation>Which games?</translation>
    </message>
    <message>
        <source>Choisissez au moins un jeu.</source>
        <translation>Choose at least one game.</translation>
    </message>
    <message>
        <source>%1 joueurs, %2 parties d’une ou deux minutes.</source>
        <translation>%1 players, %2 games of a minute or two.</translation>
    </message>
</context>
<context>
    <name>recre::TournamentGamePanel</name>
    <message>
        <source>Jouer</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Jeu %1 sur %2, partie %3 sur %4</source>
        <translation>Round %1 of %2, game %3 of %4</translation>
    </message>
    <message>
        <source>ses coups comptent pour moitié</source>
        <translation>moves count half</translation>
    </message>
    <message>
        <source>commence</source>
        <translation>starts</translation>
    </message>
    <message>
        <source>%1&#xa0;: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>L’ordinateur joue…</source>
        <translation>The computer is playing…</translation>
    </message>
    <message>
        <source>Repérez vos touches&#xa0;!</source>
        <translation>Find your keys!</translation>
    </message>
    <message>
        <source>Chacun son tour, à la souris.</source>
        <translation>In turn, with the mouse.</translation>
    </message>
    <message>
        <source>Même grille pour tous, en peu de coups. Ceux qui n’ont pas joué ne regardent pas&#xa0;!</source>
        <translation>The same grid for all, in few moves. Those still to play, look away!</translation>
    </message>
    <message>
        <source>Même grille pour tous, en peu de coups.</source>
        <translation>The same grid for all, in few moves.</translation>
    </message>
</context>
<context>
    <name>recre::TournamentPage</name>
    <message>
        <source>Accueil</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Tournoi</source>
        <translation>Tournament</translation>
    </message>
    <message>
        <source>Un imprévu&#xa0;?</source>
        <translation>Change of plans?</translation>
    </message>
    <message>
        <source>Classement</source>
        <translation>Standings</translation>
    </message>
    <message>
        <source>Chaque jeu rapporte jusqu’à %1 points. À égalité, le plus de victoires l’emporte.</source>
        <translation>Each round is worth up to %1 points. On a tie, the most wins come first.</translation>
    </message>
    <message>
        <source>Notre famille</source>
        <translation>Our family</translation>
    </message>
    <message>
        <source>Nouveau tournoi</source>
        <translation>New tournament</translation>
    </message>
    <message>
        <source>Passer cette partie</source>
        <translation>Skip this game</translation>
    </message>
    <message>
        <source>Elle ne rapportera de point à personne.</source>
        <translation>It will earn nobody any points.</translation>
    </message>
    <message>
        <source>Passer</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>%1 s’en va</source>
        <translation>%1 is leaving</translation>
    </message>
    <message>
        <source>Ses points restent au classement, et les autres continuent.</source>
        <translation>Their points stay in the standings, and the others go on.</translation>
    </message>
    <message>
        <source>Continuer</source>
        <translation>Go on</translation>
    </message>
    <message>
        <source>Arrêter le tournoi</source>
        <translation>Stop the tournament</translation>
    </message>
    <message>
        <source>Seuls les jeux terminés comptent pour le podium. Pour le reprendre plus tard, revenez plutôt à l’accueil.</source>
        <translation>Only finished rounds count for the podium. To resume it later, go home instead.</translation>
    </message>
    <message>
        <source>Arrêter</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Diplômes…</source>
        <translation>Diplomas…</translation>
    </message>
    <message>
        <source>Notre classe</source>
        <translation>Our class</translation>
    </message>
    <message>
        <source>Et le tournoi est gagné par…</source>
        <translation>And the tournament is won by…</translation>
    </message>
</context>
<context>
    <name>recre::TournamentPodium</name>
    <message>
        <source>Tout le monde à égalité&#xa0;!</source>
        <translation>Everybody is level!</translation>
    </message>
    <message>
        <source>%1 gagne le tournoi&#xa0;!</source>
        <translation>%1 wins the tournament!</translation>
    </message>
    <message>
        <source>%1 gagnent le tournoi&#xa0;!</source>
        <translation>%1 win the tournament!</translation>
    </message>
    <message>
        <source>À égalité de points, %1 passe devant %2 avec plus de victoires.</source>
        <translation>Level on points, %1 comes before %2 with more wins.</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ont autant de points et de victoires&#xa0;: la place est partagée.</source>
        <translation>%1 have as many points and wins: they share the place.</translation>
    </message>
</context>
<context>
    <name>recre::TournamentsTab</name>
    <message>
        <source>Tournoi précédent</source>
        <translation>Previous tournament</translation>
    </message>
    <message>
        <source>Tournoi suivant</source>
        <translation>Next tournament</translation>
    </message>
    <message>
        <source>Diplômes…</source>
        <translation>Diplomas…</translation>
    </message>
    <message>
        <source>Le podium attend son premier tournoi.</source>
        <translation>The podium awaits its first tournament.</translation>
    </message>
    <message>
        <source>Le %1</source>
        <translation>On %1</translation>
    </message>
    <message>
        <source>Le dernier tournoi</source>
        <translation>The last tournament</translation>
    </message>
</context>
<context>
    <name>recre::TrashSection</name>
    <message>
        <source>Profil</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Paquet de Memory</source>
        <translation>Memory deck</translation>
    </message>
    <message>
        <source>Niveau de Snake</source>
        <translation>Snake level</translation>
    </message>
    <message numerus="yes">
        <source>encore %n jours</source>
        <translation>
            <numerusform>%n day left</numerusform>
            <numerusform>%n days left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>encore %n jours d’utilisation</source>
        <translation>
            <numerusform>%n more day of use</numerusform>
            <numerusform>%n more days of use</numerusform>
        </translation>
    </message>
    <message>
        <source>dernier jour</source>
        <translation>last day</translation>
    </message>
    <message>
        <source>Récupérer</source>
        <translation>Bring back</translation>
    </message>
    <message>
        <source>Effacer…</source>
        <translation>Erase…</translation>
    </message>
    <message numerus="yes">
        <source>Les profils, les paquets et les niveaux supprimés restent ici au moins %n jours. Un profil revient avec ses parties et ses résultats.</source>
        <translation>
            <numerusform>Deleted profiles, decks and levels stay here for at least %n day. A profile comes back with its games and results.</numerusform>
            <numerusform>Deleted profiles, decks and levels stay here for at least %n days. A profile comes back with its games and results.</numerusform>
        </translation>
    </message>
    <message>
        <source>Corbeille</source>
        <translation>Trash</translation>
    </message>
    <message>
        <source>Tout choisir</source>
        <translation>Select all</translation>
    </message>
    <message>
        <source>La corbeille est vide.</source>
        <translation>The trash is empty.</translation>
    </message>
    <message>
        <source>Le nom «&#xa0;%1&#xa0;» était pris&#xa0;: il devient «&#xa0;%2&#xa0;».</source>
        <translation>The name “%1” was taken: it becomes “%2”.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» est de retour.</source>
        <translation>“%1” is back.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» ne pourra plus être récupéré.</source>
        <translation>It will no longer be possible to bring “%1” back.</translation>
    </message>
    <message numerus="yes">
        <source>Ces %n éléments ne pourront plus être récupérés.</source>
        <translation>
            <numerusform>It will no longer be possible to bring this item back.</numerusform>
            <numerusform>It will no longer be possible to bring these %n items back.</numerusform>
        </translation>
    </message>
    <message>
        <source>Un profil part avec son nom, ses résultats et ses parties.</source>
        <translation>A profile goes with its name, its results and its games.</translation>
    </message>
    <message>
        <source>Les résultats obtenus sur un paquet ou un niveau gardent leur date, leur score et leurs étoiles, mais ces parties ne pourront plus être revues ni reprises.</source>
        <translation>Results on a deck or a level keep their date, score and stars, but those games can no longer be watched or resumed.</translation>
    </message>
    <message>
        <source>Les anciennes copies des données, gardées avant une mise à jour ou parce qu’elles étaient abîmées, seront supprimées aussi.</source>
        <translation>Old copies of the data, kept before an update or because they were damaged, will be deleted too.</translation>
    </message>
    <message>
        <source>Effacer pour toujours&#xa0;?</source>
        <translation>Erase for ever?</translation>
    </message>
    <message>
        <source>Effacer</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>Photo de Taquin</source>
        <translation>Taquin photo</translation>
    </message>
</context>
<context>
    <name>recre::TreasureGoal</name>
    <message numerus="yes">
        <source>Encore %n étoiles</source>
        <translation>
            <numerusform>%n star to go</numerusform>
            <numerusform>%n stars to go</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sur %2</source>
        <translation>%1 of %2</translation>
    </message>
</context>
<context>
    <name>recre::TreasuresPage</name>
    <message>
        <source>Accueil</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Trésors</source>
        <translation>Treasures</translation>
    </message>
    <message numerus="yes">
        <source>%n étoiles</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message>
        <source>Jouez pour gagner des trésors&#xa0;!</source>
        <translation>Play to win treasures!</translation>
    </message>
    <message numerus="yes">
        <source>Vous avez gagné %n trésors&#xa0;!</source>
        <translation>
            <numerusform>You have won %n treasure!</numerusform>
            <numerusform>You have won %n treasures!</numerusform>
        </translation>
    </message>
    <message>
        <source>À gagner.</source>
        <translation>To be won.</translation>
    </message>
    <message>
        <source>Chapeaux</source>
        <translation>Hats</translation>
    </message>
    <message>
        <source>Serpents</source>
        <translation>Snakes</translation>
    </message>
    <message>
        <source>Cartes</source>
        <translation>Cards</translation>
    </message>
    <message>
        <source>Raquettes</source>
        <translation>Paddles</translation>
    </message>
    <message>
        <source>Balles</source>
        <translation>Balls</translation>
    </message>
    <message>
        <source>Marques</source>
        <translation>Marks</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Pictures</translation>
    </message>
    <message>
        <source>%1 ne joue pas en ce moment&#xa0;: chacun choisit ce qu’il porte.</source>
        <translation>%1 is not playing just now: everybody chooses what they wear.</translation>
    </message>
</context>
<context>
    <name>recre::UnfinishedGamesMenu</name>
    <message numerus="yes">
        <source>%n coups</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>abandonnée</source>
        <translation>given up</translation>
    </message>
</context>
<context>
    <name>recre::UnsavedDialog</name>
    <message>
        <source>Tout n’est pas encore enregistré</source>
        <translation>Not everything is saved yet</translation>
    </message>
    <message>
        <source>Enregistrer ailleurs…</source>
        <translation>Save elsewhere…</translation>
    </message>
    <message>
        <source>Pour ne rien perdre, enregistrez un cartable sur une clé USB ou un autre disque. Vous l’ouvrirez plus tard dans Récré.</source>
        <translation>To lose nothing, save a schoolbag on a USB key or another disk. You can open it in Récré later.</translation>
    </message>
    <message>
        <source>Quitter quand même</source>
        <translation>Quit anyway</translation>
    </message>
</context>
<context>
    <name>recre::WaitingBar</name>
    <message>
        <source>Faire jouer %1</source>
        <translation>Let %1 play</translation>
    </message>
    <message>
        <source>Ensuite</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Faire jouer quelqu’un d’autre</source>
        <translation>Let somebody else play</translation>
    </message>
</context>
<context>
    <name>recre::WelcomePage</name>
    <message>
        <source>Bienvenue dans Récré&#xa0;!</source>
        <translation>Welcome to Récré!</translation>
    </message>
    <message>
        <source>Qui va jouer&#xa0;?</source>
        <translation>Who will play?</translation>
    </message>
    <message>
        <source>Passer</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>Commencer</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Ne sait pas encore lire</source>
        <translation>Cannot read yet</translation>
    </message>
    <message>
        <source>Prénom</source>
        <translation>First name</translation>
    </message>
    <message>
        <source>Prénom %1</source>
        <translation>First name %1</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» est déjà pris&#xa0;: ajoutez une initiale</source>
        <translation>“%1” is already taken: add an initial</translation>
    </message>
    <message>
        <source>écrivez un prénom, ou choisissez «&#xa0;Passer&#xa0;»</source>
        <translation>type a name, or choose “Skip”</translation>
    </message>
    <message>
        <source>Le premier prénom garde les parties déjà jouées. Touchez une image pour en changer.</source>
        <translation>The first name keeps the games already played. Tap a picture to change it.</translation>
    </message>
    <message>
        <source>Écrivez les prénoms. Touchez une image pour en changer.</source>
        <translation>Type the first names. Tap a picture to change it.</translation>
    </message>
    <message>
        <source>Image %1&#xa0;: %2</source>
        <translation>Picture %1: %2</translation>
    </message>
    <message>
        <source>Liste de la classe…</source>
        <translation>Class list…</translation>
    </message>
</context>
<context>
    <name>recre::WorkCard</name>
    <message>
        <source>%1 · Travail du jour</source>
        <translation>%1 · Today’s work</translation>
    </message>
    <message>
        <source>Travail du jour</source>
        <translation>Today’s work</translation>
    </message>
    <message>
        <source>Commencer</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Continuer</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Fini, bravo&#xa0;!</source>
        <translation>Finished, well done!</translation>
    </message>
</context>
<context>
    <name>recre::WorkForm</name>
    <message>
        <source>Fermer les autres jeux d’ici là</source>
        <translation>Close other games until then</translation>
    </message>
    <message>
        <source>à l’endroit</source>
        <translation>forward</translation>
    </message>
    <message>
        <source>à l’envers</source>
        <translation>backward</translation>
    </message>
    <message>
        <source>Savoir tout le paquet</source>
        <translation>Know the whole deck</translation>
    </message>
    <message numerus="yes">
        <source>Finir %n parties</source>
        <translation>
            <numerusform>Finish %n round</numerusform>
            <numerusform>Finish %n rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>Jeu</source>
        <translation>Game</translation>
    </message>
    <message>
        <source>Paquet</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Sens</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Objectif</source>
        <translation>Goal</translation>
    </message>
    <message>
        <source>Quiz à choix</source>
        <translation>Quiz by choice</translation>
    </message>
    <message>
        <source>Quiz à écrire</source>
        <translation>Typed quiz</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memory</translation>
    </message>
    <message>
        <source>Un code de partie</source>
        <translation>A game code</translation>
    </message>
</context>
<context>
    <name>recre::WorkList</name>
    <message>
        <source>Qui a ce travail</source>
        <translation>Who has this work</translation>
    </message>
    <message>
        <source>Prénom</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>État</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Travail</source>
        <translation>Work</translation>
    </message>
    <message>
        <source>Pas de travail</source>
        <translation>No work</translation>
    </message>
    <message>
        <source>Pas commencé</source>
        <translation>Not started</translation>
    </message>
    <message>
        <source>En cours</source>
        <translation>Under way</translation>
    </message>
    <message>
        <source>Fini</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>perdu</source>
        <translation>lost</translation>
    </message>
    <message>
        <source>match nul</source>
        <translation>draw</translation>
    </message>
    <message>
        <source>gagné</source>
        <translation>won</translation>
    </message>
    <message>
        <source>avec aide</source>
        <translation>with help</translation>
    </message>
    <message>
        <source>Introuvable sur cet ordinateur</source>
        <translation>Not found on this computer</translation>
    </message>
    <message>
        <source>jeux fermés</source>
        <translation>games closed</translation>
    </message>
</context>
<context>
    <name>recre::WorkSection</name>
    <message>
        <source>Tous les profils</source>
        <translation>All profiles</translation>
    </message>
    <message>
        <source>Personne n’a de travail pour le moment.</source>
        <translation>Nobody has any work at the moment.</translation>
    </message>
    <message>
        <source>Fini&#xa0;: %1 · En cours&#xa0;: %2 · Pas commencé&#xa0;: %3</source>
        <translation>Done: %1 · Under way: %2 · Not started: %3</translation>
    </message>
    <message>
        <source>Donner ce travail</source>
        <translation>Give this work</translation>
    </message>
    <message>
        <source>Retirer leur travail</source>
        <translation>Take their work back</translation>
    </message>
    <message>
        <source>Pour les prénoms cochés. Un nouveau travail remplace l’ancien.</source>
        <translation>For the ticked names. New work replaces the old.</translation>
    </message>
    <message>
        <source>Classe</source>
        <translation>Class</translation>
    </message>
    <message>
        <source>Tous</source>
        <translation>All</translation>
    </message>
    <message>
        <source>Personne</source>
        <translation>Nobody</translation>
    </message>
    <message>
        <source>cochez d’abord au moins un prénom</source>
        <translation>tick at least one name first</translation>
    </message>
</context>
<context>
    <name>recre::memory::CardsPreview</name>
    <message>
        <source>Imprimer des cartes</source>
        <translation>Print cards</translation>
    </message>
    <message>
        <source>Un motif, pour jouer</source>
        <translation>A pattern, for playing</translation>
    </message>
    <message>
        <source>La réponse, pour réviser</source>
        <translation>The answer, for revising</translation>
    </message>
    <message>
        <source>Rien</source>
        <translation>Nothing</translation>
    </message>
    <message>
        <source>Grandes, 6&#xa0;cm</source>
        <translation>Large, 6 cm</translation>
    </message>
    <message>
        <source>Petites, 4,5&#xa0;cm</source>
        <translation>Small, 4.5 cm</translation>
    </message>
    <message>
        <source>Paquet</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Au dos</source>
        <translation>On the back</translation>
    </message>
    <message>
        <source>Taille des cartes</source>
        <translation>Size of the cards</translation>
    </message>
    <message>
        <source>Cartes à revoir</source>
        <translation>Cards to review</translation>
    </message>
    <message>
        <source>Pour qui&#xa0;?</source>
        <translation>For whom?</translation>
    </message>
    <message>
        <source>%1, à revoir</source>
        <translation>%1, to review</translation>
    </message>
</context>
<context>
    <name>recre::memory::DeckDialog</name>
    <message>
        <source>Enregistrer</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Nom du paquet</source>
        <translation>Name of the deck</translation>
    </message>
    <message>
        <source>Remarques</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Fermer sans enregistrer&#xa0;?</source>
        <translation>Close without saving?</translation>
    </message>
    <message>
        <source>Ce nouveau paquet sera perdu.</source>
        <translation>This new deck will be lost.</translation>
    </message>
    <message>
        <source>Vos modifications seront perdues.</source>
        <translation>Your changes will be lost.</translation>
    </message>
    <message>
        <source>Fermer sans enregistrer</source>
        <translation>Close without saving</translation>
    </message>
    <message>
        <source>un autre paquet porte déjà ce nom</source>
        <translation>another deck already has this name</translation>
    </message>
    <message>
        <source>Le paquet «&#xa0;%1&#xa0;» est enregistré.</source>
        <translation>The deck “%1” is saved.</translation>
    </message>
    <message>
        <source>Une autre fenêtre a modifié ce paquet. Sa version est gardée, et la vôtre est enregistrée sous le nom «&#xa0;%1&#xa0;».</source>
        <translation>Another window has changed this deck. Its version is kept, and yours is saved as “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>Créer %n paquets&#xa0;?</source>
        <translation>
            <numerusform>Make %n deck?</numerusform>
            <numerusform>Make %n decks?</numerusform>
        </translation>
    </message>
    <message>
        <source>Créer</source>
        <translation>Create</translation>
    </message>
    <message numerus="yes">
        <source>%n paquets sont enregistrés.</source>
        <translation>
            <numerusform>%n deck is saved.</numerusform>
            <numerusform>%n decks are saved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::memory::DecksSection</name>
    <message>
        <source>Memory se joue aussi avec vos mots et vos photos.</source>
        <translation>Memory also plays with your own words and photos.</translation>
    </message>
    <message>
        <source>Paires…</source>
        <translation>Pairs…</translation>
    </message>
    <message>
        <source>Photos…</source>
        <translation>Photos…</translation>
    </message>
    <message>
        <source>Imprimer…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Paquets</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Jouer</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Modifier…</source>
        <translation>Edit…</translation>
    </message>
    <message>
        <source>Supprimer…</source>
        <translation>Delete…</translation>
    </message>
    <message numerus="yes">
        <source>%n paires</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
    <message>
        <source>Ce paquet a été supprimé dans une autre fenêtre.</source>
        <translation>This deck was deleted in another window.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» ira à la corbeille, sans toucher à vos photos d’origine.</source>
        <translation>“%1” will go to the trash. Your original photos are not touched.</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» ira à la corbeille.</source>
        <translation>“%1” will go to the trash.</translation>
    </message>
    <message>
        <source>Supprimer le paquet&#xa0;?</source>
        <translation>Delete the deck?</translation>
    </message>
    <message numerus="yes">
        <source>%n autres paquets sont illisibles.</source>
        <translation>
            <numerusform>%n other deck cannot be read.</numerusform>
            <numerusform>%n other decks cannot be read.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rien n’a été effacé dans «&#xa0;%1&#xa0;».</source>
        <translation>Nothing was erased in “%1”.</translation>
    </message>
</context>
<context>
    <name>recre::memory::ListFormatForm</name>
    <message>
        <source>En-tête</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Séparateur</source>
        <translation>Separator</translation>
    </message>
    <message>
        <source>Autre séparateur</source>
        <translation>Other separator</translation>
    </message>
    <message>
        <source>Encodage</source>
        <translation>Encoding</translation>
    </message>
    <message>
        <source>Une carte</source>
        <translation>One card</translation>
    </message>
    <message>
        <source>L’autre</source>
        <translation>The other</translation>
    </message>
    <message>
        <source>La première ligne donne le nom des colonnes.</source>
        <translation>The first row names the columns.</translation>
    </message>
    <message>
        <source>colonne %1&#xa0;: %2</source>
        <translation>column %1: %2</translation>
    </message>
    <message>
        <source>aucun</source>
        <translation>none</translation>
    </message>
    <message>
        <source>autre…</source>
        <translation>other…</translation>
    </message>
    <message>
        <source>Europe centrale</source>
        <translation>Central European</translation>
    </message>
    <message>
        <source>cyrillique</source>
        <translation>Cyrillic</translation>
    </message>
    <message>
        <source>grec</source>
        <translation>Greek</translation>
    </message>
    <message>
        <source>arabe</source>
        <translation>Arabic</translation>
    </message>
    <message>
        <source>chinois</source>
        <translation>Chinese</translation>
    </message>
    <message>
        <source>japonais</source>
        <translation>Japanese</translation>
    </message>
    <message>
        <source>Un paquet par feuille…</source>
        <translation>A deck for each sheet…</translation>
    </message>
    <message>
        <source>Oui</source>
        <translation>Yes</translation>
    </message>
    <message>
        <source>Feuille</source>
        <translation>Sheet</translation>
    </message>
    <message>
        <source>La première ligne est-elle un en-tête&#xa0;?</source>
        <translation>Is the first row a header?</translation>
    </message>
    <message>
        <source>Est-ce que ce sont les bonnes colonnes&#xa0;? Sinon, changez-les ci-dessus.</source>
        <translation>Are these the right columns? If not, change them above.</translation>
    </message>
    <message>
        <source>Chaque ligne a deux mots&#xa0;: faut-il en faire une paire&#xa0;?</source>
        <translation>Each line has two words: should they make a pair?</translation>
    </message>
</context>
<context>
    <name>recre::memory::MemoryChooser</name>
    <message>
        <source>Quelle table&#xa0;?</source>
        <translation>Which table?</translation>
    </message>
</context>
<context>
    <name>recre::memory::MemoryTexts</name>
    <message>
        <source>Retournez les cartes deux par deux, et retrouvez toutes les paires.</source>
        <translation>Turn the cards over two at a time, and find all the pairs.</translation>
    </message>
    <message>
        <source>Trouvez le plus de paires possible. Si vous en trouvez une, vous rejouez.</source>
        <translation>Find the most pairs. If you find one, you play again.</translation>
    </message>
    <message numerus="yes">
        <source>coups</source>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Encore %n paires</source>
        <translation>
            <numerusform>%n pair left</numerusform>
            <numerusform>%n pairs left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>paires</source>
        <translation>
            <numerusform>pair</numerusform>
            <numerusform>pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n paires.</source>
        <translation>
            <numerusform>%1: %n pair.</numerusform>
            <numerusform>%1: %n pairs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gagné&#xa0;!</source>
        <translation>You won!</translation>
    </message>
    <message numerus="yes">
        <source>Sans rien oublier, il faut %n&#xa0;coups en moyenne.</source>
        <translation>
            <numerusform>Forgetting nothing, it takes %n&#xa0;move on average.</numerusform>
            <numerusform>Forgetting nothing, it takes %n&#xa0;moves on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Meilleur score&#xa0;: %n paires sur %1.</source>
        <translation>
            <numerusform>Best score: %n pair out of %1.</numerusform>
            <numerusform>Best score: %n pairs out of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paires chacun.</source>
        <translation>
            <numerusform>%n pair each.</numerusform>
            <numerusform>%n pairs each.</numerusform>
        </translation>
    </message>
    <message>
        <source>Indice</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Aucune carte déjà vue ne fait la paire&#xa0;: essayez-en une nouvelle.</source>
        <translation>No card seen so far makes a pair: try a new one.</translation>
    </message>
    <message>
        <source>Vous avez déjà vu l’autre carte de cette paire&#xa0;: %1.</source>
        <translation>You have already seen the other card of this pair: %1.</translation>
    </message>
    <message>
        <source>Vous avez déjà vu cette carte et celle qui va avec&#xa0;: %1.</source>
        <translation>You have already seen this card and the one that goes with it: %1.</translation>
    </message>
    <message>
        <source>carte cachée</source>
        <translation>face-down card</translation>
    </message>
    <message>
        <source>Une paire&#xa0;!</source>
        <translation>A pair!</translation>
    </message>
    <message>
        <source>Raté.</source>
        <translation>No match.</translation>
    </message>
    <message>
        <source>Seconde chance&#xa0;: %1 rejoue.</source>
        <translation>Second chance: %1 plays again.</translation>
    </message>
</context>
<context>
    <name>recre::memory::PairTable</name>
    <message>
        <source>Paires</source>
        <translation>Pairs</translation>
    </message>
    <message>
        <source>Une carte</source>
        <translation>One card</translation>
    </message>
    <message>
        <source>Celle qui va avec</source>
        <translation>The one that goes with it</translation>
    </message>
</context>
<context>
    <name>recre::memory::PairsDialog</name>
    <message>
        <source>Mes paires</source>
        <translation>My pairs</translation>
    </message>
    <message>
        <source>Dans «&#xa0;%1&#xa0;»&#xa0;:</source>
        <translation>In “%1”:</translation>
    </message>
    <message>
        <source>Ouvrir une liste…</source>
        <translation>Open a list…</translation>
    </message>
    <message>
        <source>Retirer la ligne</source>
        <translation>Remove the row</translation>
    </message>
    <message>
        <source>Ouvrir une liste de paires</source>
        <translation>Open a list of pairs</translation>
    </message>
    <message>
        <source>Dans le texte collé&#xa0;:</source>
        <translation>In the pasted text:</translation>
    </message>
    <message>
        <source>Aucune paire</source>
        <translation>No pair</translation>
    </message>
    <message numerus="yes">
        <source>%n paires</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
    <message>
        <source>Impossible de coller&#xa0;: %1.</source>
        <translation>Cannot paste: %1.</translation>
    </message>
    <message>
        <source>Ouvrir…</source>
        <translation>Open…</translation>
    </message>
    <message>
        <source>Retirer</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Tapez une paire par ligne&#xa0;: Entrée passe à la case suivante. Ou collez une liste, avec Ctrl+V.</source>
        <translation>Type a pair a row: Enter goes to the next cell. Or paste a list, with Ctrl+V.</translation>
    </message>
    <message>
        <source>Défaire</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>ligne %1, %2&#xa0;; corrigez-la ou retirez-la</source>
        <translation>row %1, %2; correct it or remove it</translation>
    </message>
    <message numerus="yes">
        <source>%n lignes sont marquées, dont la ligne %1&#xa0;: corrigez-les, ou elles seront écartées.</source>
        <translation>
            <numerusform>%n row is marked, row %1: correct it, or it will be left out.</numerusform>
            <numerusform>%n rows are marked, starting with row %1: correct them, or they will be left out.</numerusform>
        </translation>
    </message>
    <message>
        <source>Listes (%1);;Tous les fichiers (*)</source>
        <translation>Lists (%1);;All files (*)</translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n paires, comme %2 et %3.</source>
        <translation>
            <numerusform>%1: %n pair, %2 and %3.</numerusform>
            <numerusform>%1: %n pairs, such as %2 and %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lignes sont écartées.</source>
        <translation>
            <numerusform>%n row is left out.</numerusform>
            <numerusform>%n rows are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::memory::PhotosDialog</name>
    <message>
        <source>Mes photos</source>
        <translation>My photos</translation>
    </message>
    <message>
        <source>Arrêter</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Ajouter un dossier…</source>
        <translation>Add a folder…</translation>
    </message>
    <message>
        <source>Retirer la sélection</source>
        <translation>Remove the selection</translation>
    </message>
    <message>
        <source>Photos du paquet</source>
        <translation>Photos in the deck</translation>
    </message>
    <message>
        <source>Avancement de la copie</source>
        <translation>Progress of the copy</translation>
    </message>
    <message>
        <source>Récré garde sa propre copie des photos du dossier «&#xa0;%1&#xa0;».</source>
        <translation>Récré keeps its own copy of the photos in the folder “%1”.</translation>
    </message>
    <message>
        <source>Recherche des photos…</source>
        <translation>Looking for photos…</translation>
    </message>
    <message>
        <source>Choisir un dossier de photos</source>
        <translation>Choose a folder of photos</translation>
    </message>
    <message>
        <source>un paquet ne peut pas dépasser %1 photos</source>
        <translation>a deck cannot have more than %1 photos</translation>
    </message>
    <message>
        <source>Copie des photos&#xa0;: %1 sur %2</source>
        <translation>Copying the photos: %1 of %2</translation>
    </message>
    <message>
        <source>La copie est arrêtée&#xa0;: aucune photo de ce dossier n’est gardée.</source>
        <translation>The copy was stopped: no photo from this folder is kept.</translation>
    </message>
    <message numerus="yes">
        <source>%n photos en double sont écartées.</source>
        <translation>
            <numerusform>%n duplicate photo is left out.</numerusform>
            <numerusform>%n duplicate photos are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fichiers sont ignorés&#xa0;:</source>
        <translation>
            <numerusform>%n file is skipped:</numerusform>
            <numerusform>%n files are skipped:</numerusform>
        </translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;»&#xa0;: %2.</source>
        <translation>“%1”: %2.</translation>
    </message>
    <message>
        <source>Photo %1</source>
        <translation>Photo %1</translation>
    </message>
    <message>
        <source>Aucune photo</source>
        <translation>No photo</translation>
    </message>
    <message numerus="yes">
        <source>%n photos</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ajouter…</source>
        <translation>Add…</translation>
    </message>
    <message>
        <source>Retirer</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Chaque photo va avec son nom</source>
        <translation>Each photo goes with its name</translation>
    </message>
    <message>
        <source>Photos entières</source>
        <translation>Whole photos</translation>
    </message>
    <message>
        <source>la photo %1 n’a pas de nom&#xa0;; double-cliquez dessus pour le taper</source>
        <translation>photo %1 has no name; double-click it to type one</translation>
    </message>
    <message>
        <source>«&#xa0;chat.png&#xa0;» va avec le mot «&#xa0;chat&#xa0;». Double-cliquez sur une photo pour changer son nom.</source>
        <translation>“cat.png” goes with the word “cat”. Double-click a photo to change its name.</translation>
    </message>
    <message>
        <source>Sinon, chaque photo est rognée pour remplir sa carte.</source>
        <translation>Otherwise, each photo is cropped to fill its card.</translation>
    </message>
</context>
<context>
    <name>recre::morpion::FallingTexts</name>
    <message>
        <source>Lâchez vos pions dans les colonnes, et alignez-en exactement %1&#xa0;: en ligne, en colonne ou en diagonale.</source>
        <translation>Drop your discs into the columns, and line up exactly %1: across, up or diagonally.</translation>
    </message>
    <message>
        <source>Lâchez vos pions dans les colonnes, et alignez-en %1&#xa0;: en ligne, en colonne ou en diagonale.</source>
        <translation>Drop your discs into the columns, and line up %1: across, up or diagonally.</translation>
    </message>
    <message>
        <source>%1 pions alignés&#xa0;!</source>
        <translation>%1 discs in a row!</translation>
    </message>
    <message>
        <source>La grille est pleine, et personne n’a gagné.</source>
        <translation>The grid is full, and nobody has won.</translation>
    </message>
    <message>
        <source>Jouez la colonne %1&#xa0;: %2</source>
        <translation>Play column %1: %2</translation>
    </message>
    <message>
        <source>vous gagnez.</source>
        <translation>you win.</translation>
    </message>
    <message>
        <source>sinon, votre adversaire y gagne.</source>
        <translation>otherwise your opponent wins there.</translation>
    </message>
    <message>
        <source>vous créez deux menaces, et une seule peut être bloquée.</source>
        <translation>you make two threats, and only one can be blocked.</translation>
    </message>
    <message>
        <source>sinon, votre adversaire y crée deux menaces.</source>
        <translation>otherwise your opponent makes two threats there.</translation>
    </message>
    <message>
        <source>vous menacez de gagner, et votre adversaire devra bloquer.</source>
        <translation>you threaten to win, and your opponent will have to block.</translation>
    </message>
    <message>
        <source>il ne vous manquera plus qu’un pion, sur une case encore trop haute pour être bloquée.</source>
        <translation>you will need only one more disc, in a cell that is still too high to be blocked.</translation>
    </message>
    <message>
        <source>vous coupez un alignement que prépare votre adversaire.</source>
        <translation>you cut a line that your opponent is preparing.</translation>
    </message>
    <message>
        <source>dans la colonne %1, votre adversaire gagnerait en jouant sur votre pion.</source>
        <translation>in column %1, your opponent would win by playing on top of your disc.</translation>
    </message>
    <message>
        <source>près du milieu, un pion entre dans plus d’alignements.</source>
        <translation>near the middle, a disc is part of more lines.</translation>
    </message>
    <message>
        <source>c’est un coup d’attente, qui ne gâche rien.</source>
        <translation>it is a waiting move, which spoils nothing.</translation>
    </message>
    <message>
        <source>votre adversaire a deux menaces, et vous ne pouvez bloquer que celle-ci.</source>
        <translation>your opponent has two threats, and you can block only this one.</translation>
    </message>
</context>
<context>
    <name>recre::morpion::MarkTexts</name>
    <message>
        <source>Indice</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Un instant…</source>
        <translation>One moment…</translation>
    </message>
    <message>
        <source>Jouez ici pour gagner&#xa0;: %1.</source>
        <translation>Play here to win: %1.</translation>
    </message>
    <message>
        <source>Bloquez ici&#xa0;: %1.</source>
        <translation>Block here: %1.</translation>
    </message>
    <message>
        <source>Ici, vous créez deux menaces&#xa0;: %1.</source>
        <translation>Here, you make two threats: %1.</translation>
    </message>
    <message>
        <source>Ici, vous empêchez une double menace&#xa0;: %1.</source>
        <translation>Here, you prevent a double threat: %1.</translation>
    </message>
    <message>
        <source>Voici votre meilleure case&#xa0;: %1.</source>
        <translation>This is your best cell: %1.</translation>
    </message>
    <message>
        <source>L’ordinateur a joué %1.</source>
        <translation>The computer played %1.</translation>
    </message>
    <message>
        <source>Croix, %1.</source>
        <translation>Cross, %1.</translation>
    </message>
    <message>
        <source>Rond, %1.</source>
        <translation>Nought, %1.</translation>
    </message>
</context>
<context>
    <name>recre::morpion::MorpionChooser</name>
    <message>
        <source>Quelle grille&#xa0;?</source>
        <translation>Which board?</translation>
    </message>
</context>
<context>
    <name>recre::morpion::MorpionTexts</name>
    <message>
        <source>Alignez exactement %1 marques avant votre adversaire&#xa0;: en ligne, en colonne ou en diagonale.</source>
        <translation>Line up exactly %1 marks before your opponent does: across, down or diagonally.</translation>
    </message>
    <message>
        <source>Alignez %1 marques avant votre adversaire&#xa0;: en ligne, en colonne ou en diagonale.</source>
        <translation>Line up %1 marks before your opponent does: across, down or diagonally.</translation>
    </message>
    <message>
        <source>La grille est pleine, et personne n’a gagné.</source>
        <translation>The grid is full, and nobody has won.</translation>
    </message>
    <message>
        <source>Plus personne ne peut gagner.</source>
        <translation>Nobody can win any more.</translation>
    </message>
    <message>
        <source>%1 croix alignées&#xa0;!</source>
        <translation>%1 crosses in a row!</translation>
    </message>
    <message>
        <source>%1 ronds alignés&#xa0;!</source>
        <translation>%1 noughts in a row!</translation>
    </message>
    <message>
        <source>«&#xa0;Revoir&#xa0;» montre le coup qui a tout décidé.</source>
        <translation>“Replay” shows the move that decided it all.</translation>
    </message>
    <message>
        <source>Le coup perdant</source>
        <translation>The losing move</translation>
    </message>
    <message>
        <source>Après ce coup, %1, la partie ne pouvait plus être sauvée. Une autre case aurait évité la défaite.</source>
        <translation>After this move, %1, the game could no longer be saved. Another cell would have avoided defeat.</translation>
    </message>
</context>
<context>
    <name>recre::morpion::NestedTexts</name>
    <message>
        <source>Alignez trois grilles gagnées. Votre case désigne la grille où jouera l’adversaire.</source>
        <translation>Win three boards in a row. Your cell picks the board where your opponent plays.</translation>
    </message>
    <message>
        <source>Jouez dans la grille %1.</source>
        <translation>Play in the board %1.</translation>
    </message>
    <message>
        <source>Jouez dans n’importe quelle grille ouverte.</source>
        <translation>Play in any open board.</translation>
    </message>
    <message>
        <source>Trois grilles alignées&#xa0;!</source>
        <translation>Three boards in a row!</translation>
    </message>
    <message>
        <source>Toutes les grilles sont fermées, et personne n’en a aligné trois.</source>
        <translation>All the boards are closed, and nobody has three in a row.</translation>
    </message>
    <message>
        <source>Ici, vous gagnez cette petite grille&#xa0;: %1.</source>
        <translation>Here you win this small board: %1.</translation>
    </message>
    <message>
        <source>Ici, vous empêchez votre adversaire de gagner cette petite grille&#xa0;: %1.</source>
        <translation>Here you stop your opponent from winning this small board: %1.</translation>
    </message>
    <message>
        <source>Ici, vous menacez de gagner cette petite grille&#xa0;: %1.</source>
        <translation>Here you threaten to win this small board: %1.</translation>
    </message>
    <message>
        <source>Ici, vous envoyez votre adversaire dans une grille où il n’y a rien à gagner tout de suite&#xa0;: %1.</source>
        <translation>Here you send your opponent to a board with nothing to win at once: %1.</translation>
    </message>
    <message>
        <source>La grille %1 est gagnée.</source>
        <translation>The board %1 is won.</translation>
    </message>
    <message>
        <source>Votre adversaire devra jouer dans la grille %1.</source>
        <translation>Your opponent will have to play in the board %1.</translation>
    </message>
</context>
<context>
    <name>recre::pong::PongChooser</name>
    <message>
        <source>Quel match&#xa0;?</source>
        <translation>Which match?</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Classique</source>
        <translation>Classic</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Quel jeu&#xa0;?</source>
        <translation>Which game?</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonuses</translation>
    </message>
    <message>
        <source>Le mur</source>
        <translation>The wall</translation>
    </message>
    <message>
        <source>À trois</source>
        <translation>For three</translation>
    </message>
    <message>
        <source>À quatre</source>
        <translation>For four</translation>
    </message>
    <message numerus="yes">
        <source>Arènes&#xa0;: %n étoiles sur %1</source>
        <translation>
            <numerusform>Arenas: %n star of %1</numerusform>
            <numerusform>Arenas: %n stars of %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Arènes</source>
        <translation>Arenas</translation>
    </message>
</context>
<context>
    <name>recre::pong::PongTexts</name>
    <message>
        <source>Renvoyez la balle le plus longtemps possible.</source>
        <translation>Keep the ball in play for as long as you can.</translation>
    </message>
    <message>
        <source>Renvoyez la balle. Le premier à %1 points gagne.</source>
        <translation>Return the ball. The first to %1 points wins.</translation>
    </message>
    <message>
        <source>Visez avec le bord de la raquette.</source>
        <translation>Aim with the end of the paddle.</translation>
    </message>
    <message>
        <source>Espace&#xa0;:&#xa0;pause.</source>
        <translation>Space: pause.</translation>
    </message>
    <message numerus="yes">
        <source>renvois</source>
        <translation>
            <numerusform>return</numerusform>
            <numerusform>returns</numerusform>
        </translation>
    </message>
    <message>
        <source>Balle de match</source>
        <translation>Match point</translation>
    </message>
    <message>
        <source>%1 à %2.</source>
        <translation>%1 to %2.</translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <translation>
            <numerusform>point</numerusform>
            <numerusform>points</numerusform>
        </translation>
    </message>
    <message>
        <source>Partie terminée</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>Placez la raquette sur le chemin de la balle.</source>
        <translation>Put the paddle in the ball’s way.</translation>
    </message>
    <message numerus="yes">
        <source>Plus long échange&#xa0;: %n renvois.</source>
        <translation>
            <numerusform>Longest rally: %n return.</numerusform>
            <numerusform>Longest rally: %n returns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n vies.</source>
        <translation>
            <numerusform>%1: %n life.</numerusform>
            <numerusform>%1: %n lives.</numerusform>
        </translation>
    </message>
    <message>
        <source>une grande raquette</source>
        <translation>a large paddle</translation>
    </message>
    <message>
        <source>les autres raquettes rétrécissent</source>
        <translation>the other paddles shrink</translation>
    </message>
    <message>
        <source>des tirs courbes</source>
        <translation>curved shots</translation>
    </message>
    <message>
        <source>les balles arrivent au ralenti</source>
        <translation>balls come in slowly</translation>
    </message>
    <message>
        <source>deux balles au prochain tir</source>
        <translation>two balls at the next shot</translation>
    </message>
    <message>
        <source>un tir éclair</source>
        <translation>a lightning shot</translation>
    </message>
    <message>
        <source>un mur qui arrête un but</source>
        <translation>a wall that stops one goal</translation>
    </message>
    <message>
        <source>Match en %1 points.</source>
        <translation>First to %1 points.</translation>
    </message>
    <message>
        <source>Gardez votre mur. Le dernier en vie gagne.</source>
        <translation>Guard your wall. The last one in wins.</translation>
    </message>
    <message>
        <source>Visez les bonus.</source>
        <translation>Aim for the bonuses.</translation>
    </message>
    <message>
        <source>Les ordinateurs finissent la partie…</source>
        <translation>The computers are finishing the game…</translation>
    </message>
    <message>
        <source>Quel échange&#xa0;! Les raquettes rétrécissent.</source>
        <translation>What a rally! The paddles are shrinking.</translation>
    </message>
    <message>
        <source>%1&#xa0;: %2&#xa0;!</source>
        <translation>%1: %2!</translation>
    </message>
    <message numerus="yes">
        <source>vies</source>
        <translation>
            <numerusform>life</numerusform>
            <numerusform>lives</numerusform>
        </translation>
    </message>
    <message>
        <source>C’était la dernière arène. Bravo&#xa0;!</source>
        <translation>That was the last arena. Well done!</translation>
    </message>
</context>
<context>
    <name>recre::proximity::ProximityChooser</name>
    <message>
        <source>Quelle grille&#xa0;?</source>
        <translation>Which board?</translation>
    </message>
    <message>
        <source>La méthode</source>
        <translation>The method</translation>
    </message>
    <message>
        <source>pas à pas</source>
        <translation>step by step</translation>
    </message>
    <message numerus="yes">
        <source>Énigmes&#xa0;: %n étoiles sur %1</source>
        <translation>
            <numerusform>Puzzles: %n star of %1</numerusform>
            <numerusform>Puzzles: %n stars of %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Classique</source>
        <translation>Classic</translation>
    </message>
</context>
<context>
    <name>recre::proximity::ProximityTexts</name>
    <message>
        <source>Rendez toutes les tuiles identiques. Un clic retourne une tuile et ses quatre voisines.</source>
        <translation>Make all the tiles alike. A click flips a tile and its four neighbours.</translation>
    </message>
    <message>
        <source>Le coin fléché retourne aussi sa diagonale.</source>
        <translation>The corner with the arrow also flips its diagonal.</translation>
    </message>
    <message numerus="yes">
        <source>coups</source>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message>
        <source>Bravo&#xa0;!</source>
        <translation>Well done!</translation>
    </message>
    <message>
        <source>Vous savez résoudre la grande grille. L’aide (F1) garde la table de la dernière rangée.</source>
        <translation>You know how to solve the big grid. The help (F1) keeps the table for the last row.</translation>
    </message>
    <message>
        <source>Vous avez compris l’idée.</source>
        <translation>You have got the idea.</translation>
    </message>
    <message>
        <source>Gagné&#xa0;!</source>
        <translation>You won!</translation>
    </message>
    <message>
        <source>Impossible de faire plus court&#xa0;!</source>
        <translation>It cannot be done in fewer!</translation>
    </message>
    <message numerus="yes">
        <source>%n bleues</source>
        <translation>
            <numerusform>%n blue</numerusform>
            <numerusform>%n blue</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jaunes</source>
        <translation>
            <numerusform>%n yellow</numerusform>
            <numerusform>%n yellow</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message numerus="yes">
        <source>Encore %n coups.</source>
        <translation>
            <numerusform>%n move to go.</numerusform>
            <numerusform>%n moves to go.</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrêter</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Nouveau ici&#xa0;? Commencez en douceur.</source>
        <translation>New here? Start gently.</translation>
    </message>
    <message>
        <source>Première énigme</source>
        <translation>First puzzle</translation>
    </message>
    <message>
        <source>Indice</source>
        <translation>Hint</translation>
    </message>
    <message numerus="yes">
        <source>La solution est à %n coups d’ici. Un autre indice vous dira où chercher.</source>
        <translation>
            <numerusform>The solution is %n move away. Another hint will tell you where to look.</numerusform>
            <numerusform>The solution is %n moves away. Another hint will tell you where to look.</numerusform>
        </translation>
    </message>
    <message>
        <source>Une bonne tuile est dans la zone entourée&#xa0;: lignes %1 à %2, colonnes %3 à %4.</source>
        <translation>A good tile is in the ringed area: rows %1 to %2, columns %3 to %4.</translation>
    </message>
    <message>
        <source>Cliquez sur la tuile entourée&#xa0;: %1.</source>
        <translation>Click on the ringed tile: %1.</translation>
    </message>
    <message>
        <source>Suivre la méthode</source>
        <translation>Follow the method</translation>
    </message>
    <message>
        <source>Montrer la solution</source>
        <translation>Show the solution</translation>
    </message>
    <message>
        <source>Leçon %1 sur %2</source>
        <translation>Lesson %1 of %2</translation>
    </message>
    <message>
        <source>La méthode</source>
        <translation>The method</translation>
    </message>
    <message>
        <source>Continuer sans aide</source>
        <translation>Go on without help</translation>
    </message>
    <message>
        <source>Tuile entourée&#xa0;: %1.</source>
        <translation>Ringed tile: %1.</translation>
    </message>
</context>
<context>
    <name>recre::quiz::Controls</name>
    <message>
        <source>Écouter</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Je ne sais pas</source>
        <translation>I don’t know</translation>
    </message>
    <message>
        <source>Votre réponse</source>
        <translation>Your answer</translation>
    </message>
    <message>
        <source>Question&#xa0;: %1</source>
        <translation>Question: %1</translation>
    </message>
    <message>
        <source>Réponse&#xa0;: %1</source>
        <translation>Answer: %1</translation>
    </message>
    <message>
        <source>Cacher le mot</source>
        <translation>Hide the word</translation>
    </message>
    <message>
        <source>Valider</source>
        <translation>Check</translation>
    </message>
    <message>
        <source>Continuer</source>
        <translation>Continue</translation>
    </message>
</context>
<context>
    <name>recre::quiz::Model</name>
    <message>
        <source>il faut au moins %1 paires pour un quiz</source>
        <translation>a quiz needs at least %1 pairs</translation>
    </message>
</context>
<context>
    <name>recre::quiz::QuizChooser</name>
    <message>
        <source>Pour qui&#xa0;?</source>
        <translation>For whom?</translation>
    </message>
    <message>
        <source>Comment&#xa0;?</source>
        <translation>How?</translation>
    </message>
    <message>
        <source>Choisir</source>
        <translation>Choose</translation>
    </message>
    <message>
        <source>Écrire</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>À l’endroit</source>
        <translation>Forward</translation>
    </message>
    <message>
        <source>À l’envers</source>
        <translation>Backward</translation>
    </message>
    <message>
        <source>Pour tous</source>
        <translation>For all</translation>
    </message>
    <message>
        <source>Paquet de %1</source>
        <translation>%1’s deck</translation>
    </message>
</context>
<context>
    <name>recre::quiz::QuizTexts</name>
    <message>
        <source>Trouvez la bonne réponse du premier coup.</source>
        <translation>Find the right answer at the first try.</translation>
    </message>
    <message>
        <source>Répondez à tour de rôle&#xa0;: qui en trouvera le plus du premier coup&#xa0;?</source>
        <translation>Answer in turn: who will get the most at the first try?</translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <translation>
            <numerusform>point</numerusform>
            <numerusform>points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n points.</source>
        <translation>
            <numerusform>%1: %n point.</numerusform>
            <numerusform>%1: %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Question&#xa0;: %1</source>
        <translation>Question: %1</translation>
    </message>
    <message>
        <source>%1 sur %2 du premier coup.</source>
        <translation>%1 out of %2 at the first try.</translation>
    </message>
    <message>
        <source>Sans faute&#xa0;!</source>
        <translation>Perfect!</translation>
    </message>
    <message>
        <source>Tout juste du premier coup.</source>
        <translation>All correct at the first try.</translation>
    </message>
    <message>
        <source>Bravo&#xa0;!</source>
        <translation>Well done!</translation>
    </message>
    <message>
        <source>C’est fini&#xa0;!</source>
        <translation>All done!</translation>
    </message>
    <message>
        <source>À revoir&#xa0;: %1</source>
        <translation>To review: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n sur %1 déjà sues</source>
        <translation>
            <numerusform>%n of %1 already known</numerusform>
            <numerusform>%n of %1 already known</numerusform>
        </translation>
    </message>
    <message>
        <source>Presque&#xa0;! Vérifiez les accents.</source>
        <translation>Almost! Check the accents.</translation>
    </message>
    <message>
        <source>Bonne réponse&#xa0;: %1.</source>
        <translation>Correct: %1.</translation>
    </message>
    <message>
        <source>Non, la réponse était&#xa0;: %1.</source>
        <translation>No, the answer was: %1.</translation>
    </message>
    <message>
        <source>Indice</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Il ne reste que deux réponses.</source>
        <translation>Only two answers are left.</translation>
    </message>
    <message>
        <source>La réponse s’écrit avec un seul signe.</source>
        <translation>The answer is a single character.</translation>
    </message>
    <message>
        <source>La réponse commence par «&#xa0;%1&#xa0;».</source>
        <translation>The answer begins with “%1”.</translation>
    </message>
</context>
<context>
    <name>recre::quiz::Scene</name>
    <message>
        <source>quel était le mot&#xa0;?</source>
        <translation>what was the word?</translation>
    </message>
    <message>
        <source>%1, en ombre</source>
        <translation>%1, as a shadow</translation>
    </message>
    <message>
        <source>Pas grave&#xa0;! Elle reviendra bientôt.</source>
        <translation>Never mind! It will be back soon.</translation>
    </message>
    <message>
        <source>%1 de suite&#xa0;!</source>
        <translation>%1 in a row!</translation>
    </message>
    <message>
        <source>Bravo&#xa0;!</source>
        <translation>Well done!</translation>
    </message>
    <message>
        <source>Presque&#xa0;! Vérifiez les accents.</source>
        <translation>Almost! Check the accents.</translation>
    </message>
    <message>
        <source>Regardez bien ce mot.</source>
        <translation>Look at this word.</translation>
    </message>
    <message>
        <source>La revoici&#xa0;!</source>
        <translation>Here it is again!</translation>
    </message>
    <message>
        <source>Question %1 sur %2</source>
        <translation>Question %1 of %2</translation>
    </message>
</context>
<context>
    <name>recre::snake::EditorPanel</name>
    <message>
        <source>Voir de plus loin</source>
        <translation>Zoom out</translation>
    </message>
    <message>
        <source>Tout voir</source>
        <translation>Show everything</translation>
    </message>
    <message>
        <source>Voir de plus près</source>
        <translation>Zoom in</translation>
    </message>
    <message>
        <source>Souris&#xa0;: le clic droit efface, la molette zoome</source>
        <translation>Mouse: right click erases, the wheel zooms</translation>
    </message>
    <message>
        <source>Clavier&#xa0;: flèches, Espace pose, Maj trace, Suppr efface</source>
        <translation>Keyboard: arrows, Space places, Shift draws, Del erases</translation>
    </message>
    <message>
        <source>Nom, taille, règles…</source>
        <translation>Name, size, rules…</translation>
    </message>
    <message>
        <source>Réglages du niveau</source>
        <translation>Level settings</translation>
    </message>
    <message>
        <source>Appliquer</source>
        <translation>Apply</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>enregistré</source>
        <translation>saved</translation>
    </message>
    <message>
        <source>à enregistrer</source>
        <translation>not saved</translation>
    </message>
    <message>
        <source>Colonne %1, ligne %2</source>
        <translation>Column %1, row %2</translation>
    </message>
    <message>
        <source>Herbe</source>
        <translation>Grass</translation>
    </message>
</context>
<context>
    <name>recre::snake::EditorView</name>
    <message>
        <source>Grille du niveau</source>
        <translation>Level grid</translation>
    </message>
</context>
<context>
    <name>recre::snake::LevelEditor</name>
    <message>
        <source>Enregistrer ce niveau&#xa0;?</source>
        <translation>Save this level?</translation>
    </message>
    <message>
        <source>Enregistrer</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Sinon, vos derniers changements à «&#xa0;%1&#xa0;» seront perdus.</source>
        <translation>If not, your latest changes to “%1” will be lost.</translation>
    </message>
    <message>
        <source>Ne pas enregistrer</source>
        <translation>Do not save</translation>
    </message>
    <message>
        <source>Niveaux</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Éditeur</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Nouveau</source>
        <translation>New</translation>
    </message>
    <message>
        <source>Annuler</source>
        <comment>undo</comment>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Rétablir</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Essai par l’ordinateur</source>
        <translation>Let the computer try</translation>
    </message>
    <message>
        <source>Essayer</source>
        <translation>Try it</translation>
    </message>
    <message>
        <source>Une grille vide</source>
        <translation>An empty grid</translation>
    </message>
    <message>
        <source>Une copie d’un niveau classique</source>
        <translation>A copy of a classic level</translation>
    </message>
    <message>
        <source>Une copie d’un niveau de la campagne</source>
        <translation>A copy of a campaign level</translation>
    </message>
    <message>
        <source>Une copie d’un fichier…</source>
        <translation>A copy of a file…</translation>
    </message>
    <message>
        <source>Ouvrir un niveau</source>
        <translation>Open a level</translation>
    </message>
    <message>
        <source>Niveaux de Snake (*.json);;Tous les fichiers (*)</source>
        <translation>Snake levels (*.json);;All files (*)</translation>
    </message>
    <message>
        <source>Votre brouillon a été rangé dans «&#xa0;Mes niveaux&#xa0;», sous le nom «&#xa0;%1&#xa0;».</source>
        <translation>Your draft has been put in “My levels”, under the name “%1”.</translation>
    </message>
    <message>
        <source>Le niveau est enregistré, sauf les portails qui n’ont pas de sortie.</source>
        <translation>The level is saved, except for the portals that have no exit.</translation>
    </message>
    <message>
        <source>&amp;Nouveau niveau</source>
        <translation>&amp;New level</translation>
    </message>
    <message>
        <source>Tous les nive&amp;aux</source>
        <translation>&amp;All levels</translation>
    </message>
    <message>
        <source>Une autre fenêtre a modifié ce niveau. Sa version est gardée, et la vôtre est enregistrée sous le nom «&#xa0;%1&#xa0;».</source>
        <translation>Another window has changed this level. Its version is kept, and yours is saved as “%1”.</translation>
    </message>
</context>
<context>
    <name>recre::snake::LevelMenu</name>
    <message>
        <source>&amp;Modifier</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;Renommer…</source>
        <translation>&amp;Rename…</translation>
    </message>
    <message>
        <source>&amp;Dupliquer</source>
        <translation>D&amp;uplicate</translation>
    </message>
    <message>
        <source>&amp;Exporter…</source>
        <translation>E&amp;xport…</translation>
    </message>
    <message>
        <source>&amp;Supprimer…</source>
        <translation>&amp;Delete…</translation>
    </message>
    <message>
        <source>Modifier le niveau</source>
        <translation>Edit the level</translation>
    </message>
    <message>
        <source>Renommer, dupliquer, exporter ou supprimer</source>
        <translation>Rename, duplicate, export or delete</translation>
    </message>
    <message>
        <source>Renommer le niveau</source>
        <translation>Rename the level</translation>
    </message>
    <message>
        <source>Renommer</source>
        <translation>Rename</translation>
    </message>
    <message>
        <source>Nom</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Exporter le niveau</source>
        <translation>Export the level</translation>
    </message>
    <message>
        <source>Niveaux de Snake (*.json)</source>
        <translation>Snake levels (*.json)</translation>
    </message>
    <message>
        <source>Le niveau a été exporté dans «&#xa0;%1&#xa0;».</source>
        <translation>The level has been exported to “%1”.</translation>
    </message>
    <message>
        <source>Supprimer ce niveau&#xa0;?</source>
        <translation>Delete this level?</translation>
    </message>
    <message>
        <source>«&#xa0;%1&#xa0;» ira à la corbeille.</source>
        <translation>“%1” will go to the trash.</translation>
    </message>
</context>
<context>
    <name>recre::snake::ProblemsPanel</name>
    <message>
        <source>Aller à la case à revoir</source>
        <translation>Go to the cell to check</translation>
    </message>
    <message>
        <source>Prêt à jouer&#xa0;!</source>
        <translation>Ready to play!</translation>
    </message>
    <message>
        <source>À revoir</source>
        <translation>To check</translation>
    </message>
</context>
<context>
    <name>recre::snake::SnakeChooser</name>
    <message>
        <source>Classique</source>
        <translation>Classic</translation>
    </message>
    <message>
        <source>Campagne</source>
        <translation>Campaign</translation>
    </message>
    <message>
        <source>Mes niveaux</source>
        <translation>My levels</translation>
    </message>
    <message>
        <source>Allure</source>
        <translation>Pace</translation>
    </message>
    <message>
        <source>Ouvrir un fichier…</source>
        <translation>Open a file…</translation>
    </message>
    <message>
        <source>Ouvrir un niveau</source>
        <translation>Open a level</translation>
    </message>
    <message>
        <source>Niveaux de Snake (*.json);;Tous les fichiers (*)</source>
        <translation>Snake levels (*.json);;All files (*)</translation>
    </message>
    <message>
        <source>Ouvrir…</source>
        <translation>Open…</translation>
    </message>
    <message>
        <source>Reprendre le brouillon</source>
        <translation>Resume the draft</translation>
    </message>
    <message>
        <source>Créer un niveau</source>
        <translation>Create a level</translation>
    </message>
    <message numerus="yes">
        <source>Et %n autres fichiers illisibles.</source>
        <translation>
            <numerusform>And %n more file that cannot be read.</numerusform>
            <numerusform>And %n more files that cannot be read.</numerusform>
        </translation>
    </message>
    <message>
        <source>Douce</source>
        <translation>Gentle</translation>
    </message>
    <message>
        <source>Normale</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>sans danger</source>
        <translation>no danger</translation>
    </message>
    <message>
        <source>Lente</source>
        <translation>Slow</translation>
    </message>
    <message>
        <source>Rapide</source>
        <translation>Fast</translation>
    </message>
</context>
<context>
    <name>recre::snake::SnakeTexts</name>
    <message>
        <source>Espace&#xa0;:&#xa0;pause.</source>
        <translation>Space: pause.</translation>
    </message>
    <message numerus="yes">
        <source>pas</source>
        <translation>
            <numerusform>step</numerusform>
            <numerusform>steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <translation>
            <numerusform>point</numerusform>
            <numerusform>points</numerusform>
        </translation>
    </message>
    <message>
        <source>Score&#xa0;: %1.</source>
        <translation>Score: %1.</translation>
    </message>
    <message>
        <source>Manche %1.</source>
        <translation>Round %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n points.</source>
        <translation>
            <numerusform>%1: %n point.</numerusform>
            <numerusform>%1: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>manches</source>
        <translation>
            <numerusform>round</numerusform>
            <numerusform>rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Le match s’est joué en %n manches.</source>
        <translation>
            <numerusform>The match took %n round.</numerusform>
            <numerusform>The match took %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Soyez le premier à %n&#xa0;points.</source>
        <translation>
            <numerusform>Be the first to %n&#xa0;point.</numerusform>
            <numerusform>Be the first to %n&#xa0;points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Soyez le dernier en piste, ou le premier à %n&#xa0;points.</source>
        <translation>
            <numerusform>Be the last one left, or the first to %n&#xa0;point.</numerusform>
            <numerusform>Be the last one left, or the first to %n&#xa0;points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Le match se gagne en %n manches.</source>
        <translation>
            <numerusform>It takes %n round to win the match.</numerusform>
            <numerusform>It takes %n rounds to win the match.</numerusform>
        </translation>
    </message>
    <message>
        <source>L’ordinateur joue tout seul&#xa0;: observez son chemin.</source>
        <translation>The computer plays by itself: watch the way it takes.</translation>
    </message>
    <message numerus="yes">
        <source>Marquez %n points.</source>
        <translation>
            <numerusform>Score %n point.</numerusform>
            <numerusform>Score %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mangez pour grandir.</source>
        <translation>Eat to grow.</translation>
    </message>
    <message>
        <source>Devant un obstacle, le serpent vous attend.</source>
        <translation>At an obstacle, the snake waits for you.</translation>
    </message>
    <message>
        <source>Évitez les murs et votre propre queue.</source>
        <translation>Avoid the walls and your own tail.</translation>
    </message>
    <message numerus="yes">
        <source>Creuse encore %n pas.</source>
        <translation>
            <numerusform>Digging for %n more step.</numerusform>
            <numerusform>Digging for %n more steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ralenti encore %n pas.</source>
        <translation>
            <numerusform>Slowed for %n more step.</numerusform>
            <numerusform>Slowed for %n more steps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Oups&#xa0;! Choisissez un autre chemin.</source>
        <translation>Oops! Choose another way.</translation>
    </message>
    <message>
        <source>Manche nulle.</source>
        <translation>Drawn round.</translation>
    </message>
    <message>
        <source>Vous gagnez la manche&#xa0;!</source>
        <translation>You win the round!</translation>
    </message>
    <message>
        <source>%1 gagne la manche.</source>
        <translation>%1 wins the round.</translation>
    </message>
    <message>
        <source>Le serpent a heurté un mur.</source>
        <translation>The snake hit a wall.</translation>
    </message>
    <message>
        <source>Le serpent a heurté le bord.</source>
        <translation>The snake hit the edge.</translation>
    </message>
    <message>
        <source>Le serpent s’est mordu la queue.</source>
        <translation>The snake bit its own tail.</translation>
    </message>
    <message>
        <source>Le serpent en a heurté un autre.</source>
        <translation>The snake hit another one.</translation>
    </message>
    <message>
        <source>Aïe&#xa0;!</source>
        <translation>Ouch!</translation>
    </message>
    <message>
        <source>Gagné&#xa0;!</source>
        <translation>You won!</translation>
    </message>
    <message>
        <source>Le serpent remplit tout le terrain&#xa0;!</source>
        <translation>The snake fills the whole field!</translation>
    </message>
</context>
<context>
    <name>recre::snake::Toolbox</name>
    <message>
        <source>Mur</source>
        <translation>Wall</translation>
    </message>
    <message>
        <source>M</source>
        <comment>key for walls</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>Le serpent ne doit pas le heurter.</source>
        <translation>The snake must not hit it.</translation>
    </message>
    <message>
        <source>Glace</source>
        <translation>Ice</translation>
    </message>
    <message>
        <source>G</source>
        <comment>key for ice</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>Le serpent y glisse sans pouvoir tourner.</source>
        <translation>The snake slides on it and cannot turn.</translation>
    </message>
    <message>
        <source>Portail</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>P</source>
        <comment>key for portals</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Cliquez sur l’entrée, puis sur la sortie.</source>
        <translation>Click on the entrance, then on the exit.</translation>
    </message>
    <message>
        <source>Serpent %1</source>
        <translation>Snake %1</translation>
    </message>
    <message>
        <source>S</source>
        <comment>key for snakes</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Glissez de la queue à la tête. Un clic sur la tête la tourne.</source>
        <translation>Drag from the tail to the head. A click on the head turns it.</translation>
    </message>
    <message>
        <source>Gomme</source>
        <translation>Eraser</translation>
    </message>
    <message>
        <source>E</source>
        <comment>key for the eraser</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>Le bouton droit de la souris efface aussi.</source>
        <translation>The right mouse button erases too.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>key for food</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>Étoile</source>
        <translation>Star</translation>
    </message>
    <message numerus="yes">
        <source>Vaut %n points.</source>
        <translation>
            <numerusform>Worth %n point.</numerusform>
            <numerusform>Worth %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ciseaux</source>
        <translation>Scissors</translation>
    </message>
    <message>
        <source>Raccourcissent le serpent.</source>
        <translation>They shorten the snake.</translation>
    </message>
    <message>
        <source>Sablier</source>
        <translation>Hourglass</translation>
    </message>
    <message>
        <source>Ralentit le serpent un moment.</source>
        <translation>Slows the snake for a while.</translation>
    </message>
    <message>
        <source>Pelle</source>
        <translation>Spade</translation>
    </message>
    <message numerus="yes">
        <source>Fait passer sous tout pendant %n pas.</source>
        <translation>
            <numerusform>Digs under anything for %n step.</numerusform>
            <numerusform>Digs under anything for %n steps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pomme</source>
        <translation>Apple</translation>
    </message>
    <message>
        <source>Vaut un point, puis repousse ailleurs.</source>
        <translation>Worth one point, then grows again elsewhere.</translation>
    </message>
    <message>
        <source>R</source>
        <comment>key for rectangles</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Crayon</source>
        <translation>Pencil</translation>
    </message>
    <message>
        <source>C</source>
        <comment>key for the pencil</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Ligne</source>
        <translation>Line</translation>
    </message>
    <message>
        <source>L</source>
        <comment>key for lines</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Rectangle plein</source>
        <translation>Filled rectangle</translation>
    </message>
    <message>
        <source>Miroir gauche-droite</source>
        <translation>Left-right mirror</translation>
    </message>
    <message>
        <source>X</source>
        <comment>key for a mirror</comment>
        <translation>X</translation>
    </message>
    <message>
        <source>Miroir haut-bas</source>
        <translation>Top-bottom mirror</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>key for a mirror</comment>
        <translation>Y</translation>
    </message>
    <message>
        <source>%1 (touche %2)</source>
        <translation>%1 (key %2)</translation>
    </message>
</context>
<context>
    <name>recre::taquin::FramingView</name>
    <message>
        <source>Cadrage</source>
        <translation>Framing</translation>
    </message>
    <message>
        <source>Les flèches déplacent le carré. Les touches plus et moins changent le zoom.</source>
        <translation>The arrow keys move the square. The plus and minus keys change the zoom.</translation>
    </message>
    <message>
        <source>Ouverture de la photo…</source>
        <translation>Opening the photo…</translation>
    </message>
    <message>
        <source>Centre à %1 % de la largeur et %2 % de la hauteur.</source>
        <translation>Centre at %1% of the width and %2% of the height.</translation>
    </message>
    <message>
        <source>Zoom à %1 %.</source>
        <translation>Zoom at %1%.</translation>
    </message>
</context>
<context>
    <name>recre::taquin::PhotoDialog</name>
    <message>
        <source>Ma photo</source>
        <translation>My photo</translation>
    </message>
    <message>
        <source>Jouer</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Donnez un nom à la photo.</source>
        <translation>Give the photo a name.</translation>
    </message>
    <message>
        <source>Faites glisser le carré sur ce que vous voulez garder.</source>
        <translation>Drag the square over what you want to keep.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Taille</source>
        <translation>Size</translation>
    </message>
    <message>
        <source>Nom</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Ma photo %1</source>
        <translation>My photo %1</translation>
    </message>
</context>
</TS>
