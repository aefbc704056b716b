<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="fr_FR">
<context>
    <name>CardSheets</name>
    <message numerus="yes">
        <source>%n cartes</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feuilles A4.</source>
        <translation>
            <numerusform>%n feuille A4.</numerusform>
            <numerusform>%n feuilles A4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paires sont laissées de côté&#xa0;: leur photo n’est pas sur cet ordinateur.</source>
        <translation>
            <numerusform>%n paire est laissée de côté&#xa0;: sa photo n’est pas sur cet ordinateur.</numerusform>
            <numerusform>%n paires sont laissées de côté&#xa0;: leur photo n’est pas sur cet ordinateur.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cartable</name>
    <message numerus="yes">
        <source>Et %n autres remarques.</source>
        <translation>
            <numerusform>Et %n autre remarque.</numerusform>
            <numerusform>Et %n autres remarques.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message numerus="yes">
        <source>La liste cite %n classes&#xa0;: tous ses élèves iront dans la même.</source>
        <translation>
            <numerusform>La liste cite %n classe&#xa0;: tous ses élèves iront dans la même.</numerusform>
            <numerusform>La liste cite %n classes&#xa0;: tous ses élèves iront dans la même.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassPrintout</name>
    <message numerus="yes">
        <source>%n paires jamais posées ne sont pas imprimées.</source>
        <translation>
            <numerusform>%n paire jamais posée n’est pas imprimée.</numerusform>
            <numerusform>%n paires jamais posées ne sont pas imprimées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paires sues</source>
        <translation>
            <numerusform>%n paire sue</numerusform>
            <numerusform>%n paires sues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassTexts</name>
    <message numerus="yes">
        <source>%n paires sues sur %1, le %2</source>
        <translation>
            <numerusform>%n paire sue sur %1, le %2</numerusform>
            <numerusform>%n paires sues sur %1, le %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyWork</name>
    <message numerus="yes">
        <source>%n parties sur %1</source>
        <translation>
            <numerusform>%n partie sur %1</numerusform>
            <numerusform>%n parties sur %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paires sues sur %1</source>
        <translation>
            <numerusform>%n paire sue sur %1</numerusform>
            <numerusform>%n paires sues sur %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentBuilder</name>
    <message numerus="yes">
        <source>%n titres sont ignorés, dont «&#xa0;%1&#xa0;».</source>
        <translation>
            <numerusform>Le titre «&#xa0;%1&#xa0;» est ignoré.</numerusform>
            <numerusform>%n titres sont ignorés, dont «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EmbeddedContent</name>
    <message numerus="yes">
        <source>Il manque %n photos de «&#xa0;%1&#xa0;» sur cet ordinateur.</source>
        <translation>
            <numerusform>Il manque %n photo de «&#xa0;%1&#xa0;» sur cet ordinateur.</numerusform>
            <numerusform>Il manque %n photos de «&#xa0;%1&#xa0;» sur cet ordinateur.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndTexts</name>
    <message numerus="yes">
        <source>Sans aide, ce score vaudrait %n étoiles.</source>
        <translation>
            <numerusform>Sans aide, ce score vaudrait %n étoile.</numerusform>
            <numerusform>Sans aide, ce score vaudrait %n étoiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pour %n étoiles&#xa0;: %1 au plus, sans&#xa0;aide.</source>
        <translation>
            <numerusform>Pour %n étoile&#xa0;: %1 au plus, sans&#xa0;aide.</numerusform>
            <numerusform>Pour %n étoiles&#xa0;: %1 au plus, sans&#xa0;aide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pour %n étoiles&#xa0;: %1 au plus.</source>
        <translation>
            <numerusform>Pour %n&#xa0;étoile&#xa0;: %1 au plus.</numerusform>
            <numerusform>Pour %n&#xa0;étoiles&#xa0;: %1 au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pour %n étoiles&#xa0;: %1 au moins, sans&#xa0;aide.</source>
        <translation>
            <numerusform>Pour %n étoile&#xa0;: %1 au moins, sans aide.</numerusform>
            <numerusform>Pour %n étoiles&#xa0;: %1 au moins, sans&#xa0;aide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pour %n étoiles&#xa0;: %1 au moins.</source>
        <translation>
            <numerusform>Pour %n étoile&#xa0;: %1 au moins.</numerusform>
            <numerusform>Pour %n étoiles&#xa0;: %1 au moins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n matchs nuls</source>
        <translation>
            <numerusform>%n match nul</numerusform>
            <numerusform>%n matchs nuls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jours de suite&#xa0;!</source>
        <translation>
            <numerusform>%n jour de suite&#xa0;!</numerusform>
            <numerusform>%n jours de suite&#xa0;!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Enrolment</name>
    <message numerus="yes">
        <source>%n élèves ajoutés</source>
        <translation>
            <numerusform>%n élève ajouté</numerusform>
            <numerusform>%n élèves ajoutés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n déjà là</source>
        <translation>
            <numerusform>%n déjà là</numerusform>
            <numerusform>%n déjà là</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n retirés</source>
        <translation>
            <numerusform>%n retiré</numerusform>
            <numerusform>%n retirés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportSelection</name>
    <message numerus="yes">
        <source>Il manque %n photos au paquet «&#xa0;%1&#xa0;».</source>
        <translation>
            <numerusform>Il manque %n photo au paquet «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>Il manque %n photos au paquet «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parties abîmées sont laissées de côté.</source>
        <translation>
            <numerusform>%n partie abîmée est laissée de côté.</numerusform>
            <numerusform>%n parties abîmées sont laissées de côté.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>%1 ne se joue pas à %n joueurs</source>
        <translation>
            <numerusform>%1 ne se joue pas à %n joueur</numerusform>
            <numerusform>%1 ne se joue pas à %n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coups</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n joueurs</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IgnoredKeys</name>
    <message numerus="yes">
        <source>%n clés inconnues sont ignorées&#xa0;: %1</source>
        <translation>
            <numerusform>%n clé inconnue est ignorée&#xa0;: %1</numerusform>
            <numerusform>%n clés inconnues sont ignorées&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n valeurs inutilisables sont ignorées&#xa0;: %1</source>
        <translation>
            <numerusform>%n valeur inutilisable est ignorée&#xa0;: %1</numerusform>
            <numerusform>%n valeurs inutilisables sont ignorées&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clés sont répétées, seule leur dernière valeur compte&#xa0;: %1</source>
        <translation>
            <numerusform>%n clé est répétée, seule sa dernière valeur compte&#xa0;: %1</numerusform>
            <numerusform>%n clés sont répétées, seule leur dernière valeur compte&#xa0;: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message numerus="yes">
        <source>Vaut %n points</source>
        <translation>
            <numerusform>Vaut %n point</numerusform>
            <numerusform>Vaut %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passe sous les obstacles pendant %n pas</source>
        <translation>
            <numerusform>Passe sous les obstacles pendant %n pas</numerusform>
            <numerusform>Passe sous les obstacles pendant %n pas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelChecks</name>
    <message numerus="yes">
        <source>%n portails n’ont pas de sortie.</source>
        <translation>
            <numerusform>%n portail n’a pas de sortie.</numerusform>
            <numerusform>%n portails n’ont pas de sortie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n serpents se cognent dès leur premier pas.</source>
        <translation>
            <numerusform>%n serpent se cogne dès son premier pas.</numerusform>
            <numerusform>%n serpents se cognent dès leur premier pas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelRepair</name>
    <message numerus="yes">
        <source>%1 (%n cases en tout)</source>
        <translation>
            <numerusform>%1 (%n case en tout)</numerusform>
            <numerusform>%1 (%n cases en tout)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListReading</name>
    <message numerus="yes">
        <source>%n lignes n’ont rien dans ces colonnes, et sont ignorées, dont la ligne %1 (%2).</source>
        <translation>
            <numerusform>La ligne %1 (%2) n’a rien dans ces colonnes&#xa0;: elle est ignorée.</numerusform>
            <numerusform>%n lignes n’ont rien dans ces colonnes, et sont ignorées, dont la ligne %1 (%2).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LoadBudget</name>
    <message numerus="yes">
        <source>cette partie est trop lourde&#xa0;: rejouer ses coups prendrait plus de %n secondes</source>
        <translation>
            <numerusform>cette partie est trop lourde&#xa0;: rejouer ses coups prendrait plus de %n seconde</numerusform>
            <numerusform>cette partie est trop lourde&#xa0;: rejouer ses coups prendrait plus de %n secondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message numerus="yes">
        <source>%n paires</source>
        <translation>
            <numerusform>%n paire</numerusform>
            <numerusform>%n paires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoryOptions</name>
    <message numerus="yes">
        <source>se cache après %n secondes</source>
        <translation>
            <numerusform>se cache après %n seconde</numerusform>
            <numerusform>se cache après %n secondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message numerus="yes">
        <source>%n paquets</source>
        <translation>
            <numerusform>%n paquet</numerusform>
            <numerusform>%n paquets</numerusform>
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
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n profils</source>
        <translation>
            <numerusform>%n profil</numerusform>
            <numerusform>%n profils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n résultats</source>
        <translation>
            <numerusform>%n résultat</numerusform>
            <numerusform>%n résultats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parties commencées</source>
        <translation>
            <numerusform>%n partie commencée</numerusform>
            <numerusform>%n parties commencées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tournois</source>
        <translation>
            <numerusform>%n tournoi</numerusform>
            <numerusform>%n tournois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n classes</source>
        <translation>
            <numerusform>%n classe</numerusform>
            <numerusform>%n classes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pong</name>
    <message numerus="yes">
        <source>%n renvois</source>
        <translation>
            <numerusform>%n renvoi</numerusform>
            <numerusform>%n renvois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points d’avance</source>
        <translation>
            <numerusform>%n point d’avance</numerusform>
            <numerusform>%n points d’avance</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vies</source>
        <translation>
            <numerusform>%n vie</numerusform>
            <numerusform>%n vies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PongFrontend</name>
    <message numerus="yes">
        <source>%n arènes réussies</source>
        <translation>
            <numerusform>%n arène réussie</numerusform>
            <numerusform>%n arènes réussies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProximityFrontend</name>
    <message numerus="yes">
        <source>%n énigmes sur %1</source>
        <translation>
            <numerusform>%n énigme sur %1</numerusform>
            <numerusform>%n énigmes sur %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Quiz</name>
    <message numerus="yes">
        <source>%n bonnes réponses</source>
        <translation>
            <numerusform>%n bonne réponse</numerusform>
            <numerusform>%n bonnes réponses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuizFrontend</name>
    <message numerus="yes">
        <source>%n parties jouées</source>
        <translation>
            <numerusform>%n partie jouée</numerusform>
            <numerusform>%n parties jouées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetBuilder</name>
    <message numerus="yes">
        <source>%n lignes masquées sont ignorées.</source>
        <translation>
            <numerusform>%n ligne masquée est ignorée.</numerusform>
            <numerusform>%n lignes masquées sont ignorées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n formules n’ont pas de résultat enregistré, et restent vides (ligne %1, colonne %2). Ouvrez le fichier dans un tableur, et enregistrez-le.</source>
        <translation>
            <numerusform>Une formule n’a pas de résultat enregistré, et reste vide (ligne %1, colonne %2). Ouvrez le fichier dans un tableur, et enregistrez-le.</numerusform>
            <numerusform>%n formules n’ont pas de résultat enregistré, et restent vides (ligne %1, colonne %2). Ouvrez le fichier dans un tableur, et enregistrez-le.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nombres ont un format que Récré ne connaît pas, et sont donnés sans lui (ligne %1, colonne %2).</source>
        <translation>
            <numerusform>Un nombre a un format que Récré ne connaît pas, et est donné sans lui (ligne %1, colonne %2).</numerusform>
            <numerusform>%n nombres ont un format que Récré ne connaît pas, et sont donnés sans lui (ligne %1, colonne %2).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeFrontend</name>
    <message numerus="yes">
        <source>%n niveaux réussis</source>
        <translation>
            <numerusform>%n niveau réussi</numerusform>
            <numerusform>%n niveaux réussis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Et %n autres réparations.</source>
        <translation>
            <numerusform>Et %n autre réparation.</numerusform>
            <numerusform>Et %n autres réparations.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SnakeGame</name>
    <message numerus="yes">
        <source>%n pas</source>
        <translation>
            <numerusform>%n pas</numerusform>
            <numerusform>%n pas</numerusform>
        </translation>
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
    <name>SnakeOptions</name>
    <message numerus="yes">
        <source>%n manches gagnantes</source>
        <translation>
            <numerusform>%n manche gagnante</numerusform>
            <numerusform>%n manches gagnantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Starts</name>
    <message numerus="yes">
        <source>ce niveau n’a pas assez de place pour %n serpents</source>
        <translation>
            <numerusform>ce niveau n’a pas assez de place pour %n serpent</numerusform>
            <numerusform>ce niveau n’a pas assez de place pour %n serpents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TaquinTexts</name>
    <message numerus="yes">
        <source>coups</source>
        <translation>
            <numerusform>coup</numerusform>
            <numerusform>coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Treasures</name>
    <message numerus="yes">
        <source>Gagnez %n étoiles en jouant.</source>
        <translation>
            <numerusform>Gagnez %n étoile en jouant.</numerusform>
            <numerusform>Gagnez %n étoiles en jouant.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::ChallengeTab</name>
    <message numerus="yes">
        <source>%1&#xa0;: %n jours de suite.</source>
        <translation>
            <numerusform>%1&#xa0;: %n jour, à poursuivre demain.</numerusform>
            <numerusform>%1&#xa0;: %n jours de suite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Meilleure série&#xa0;: %n jours.</source>
        <translation>
            <numerusform>Meilleure série&#xa0;: %n jour.</numerusform>
            <numerusform>Meilleure série&#xa0;: %n jours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n défis réussis</source>
        <translation>
            <numerusform>%n défi réussi</numerusform>
            <numerusform>%n défis réussis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::Chooser</name>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::DeckChooser</name>
    <message numerus="yes">
        <source>%n paquets sont illisibles&#xa0;: «&#xa0;Mes paquets&#xa0;» en dit la cause.</source>
        <translation>
            <numerusform>%n paquet est illisible&#xa0;: «&#xa0;Mes paquets&#xa0;» en dit la cause.</numerusform>
            <numerusform>%n paquets sont illisibles&#xa0;: «&#xa0;Mes paquets&#xa0;» en dit la cause.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::Dialog</name>
    <message numerus="yes">
        <source>L’espace adultes permet de le récupérer pendant %n jours.</source>
        <translation>
            <numerusform>L’espace adultes permet de le récupérer pendant %n jour.</numerusform>
            <numerusform>L’espace adultes permet de le récupérer pendant %n jours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::Diplomas</name>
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
    <message numerus="yes">
        <source>%1&#xa0;: %n élèves</source>
        <translation>
            <numerusform>%1&#xa0;: %n élève</numerusform>
            <numerusform>%1&#xa0;: %n élèves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::ExportDialog</name>
    <message numerus="yes">
        <source>%n paires</source>
        <translation>
            <numerusform>%n paire</numerusform>
            <numerusform>%n paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photos</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::GamePresenter</name>
    <message numerus="yes">
        <source>victoires</source>
        <translation>
            <numerusform>victoire</numerusform>
            <numerusform>victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::HomeCard</name>
    <message numerus="yes">
        <source>%n étoiles</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::HomePage</name>
    <message numerus="yes">
        <source>%n jours de suite</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coups</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parties jouées</source>
        <translation>
            <numerusform>%n partie jouée</numerusform>
            <numerusform>%n parties jouées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n vainqueurs à égalité</source>
        <translation>
            <numerusform>%n vainqueur à égalité</numerusform>
            <numerusform>%n vainqueurs à égalité</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::MedalsTab</name>
    <message numerus="yes">
        <source>%n résultats</source>
        <translation>
            <numerusform>%n résultat</numerusform>
            <numerusform>%n résultats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::OverviewTab</name>
    <message numerus="yes">
        <source>%n matchs nuls</source>
        <translation>
            <numerusform>%n match nul</numerusform>
            <numerusform>%n matchs nuls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::PersonCard</name>
    <message numerus="yes">
        <source>%n étoiles</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trésors</source>
        <translation>
            <numerusform>%n trésor</numerusform>
            <numerusform>%n trésors</numerusform>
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
    <name>recre::RankingTable</name>
    <message numerus="yes">
        <source>%n parties</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gagnées</source>
        <translation>
            <numerusform>%n gagnée</numerusform>
            <numerusform>%n gagnées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n victoires</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::ResultPicture</name>
    <message numerus="yes">
        <source>%n étoiles sur 3</source>
        <translation>
            <numerusform>%n étoile sur 3</numerusform>
            <numerusform>%n étoiles sur 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::RewardCard</name>
    <message numerus="yes">
        <source>%n étoiles de plus.</source>
        <translation>
            <numerusform>%n étoile de plus.</numerusform>
            <numerusform>%n étoiles de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nouveaux trésors&#xa0;!</source>
        <translation>
            <numerusform>%n nouveau trésor&#xa0;!</numerusform>
            <numerusform>%n nouveaux trésors&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Encore %n étoiles</source>
        <translation>
            <numerusform>Encore %n étoile</numerusform>
            <numerusform>Encore %n étoiles</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>%1 en %n coups</source>
        <translation>
            <numerusform>%1 en %n coup</numerusform>
            <numerusform>%1 en %n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::Tile</name>
    <message numerus="yes">
        <source>%n étoiles sur 3</source>
        <translation>
            <numerusform>%n étoile sur 3</numerusform>
            <numerusform>%n étoiles sur 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::TournamentForm</name>
    <message numerus="yes">
        <source>%n jeux</source>
        <translation>
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::TournamentPodium</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::TrashSection</name>
    <message numerus="yes">
        <source>encore %n jours</source>
        <translation>
            <numerusform>encore %n jour</numerusform>
            <numerusform>encore %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>encore %n jours d’utilisation</source>
        <translation>
            <numerusform>encore %n jour d’utilisation</numerusform>
            <numerusform>encore %n jours d’utilisation</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Les profils, les paquets et les niveaux supprimés restent ici au moins %n jours. Un profil revient avec ses parties et ses résultats.</source>
        <translation>
            <numerusform>Les profils, les paquets et les niveaux supprimés restent ici au moins %n jour. Un profil revient avec ses parties et ses résultats.</numerusform>
            <numerusform>Les profils, les paquets et les niveaux supprimés restent ici au moins %n jours. Un profil revient avec ses parties et ses résultats.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ces %n éléments ne pourront plus être récupérés.</source>
        <translation>
            <numerusform>Cet élément ne pourra plus être récupéré.</numerusform>
            <numerusform>Ces %n éléments ne pourront plus être récupérés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::TreasureGoal</name>
    <message numerus="yes">
        <source>Encore %n étoiles</source>
        <translation>
            <numerusform>Encore %n étoile</numerusform>
            <numerusform>Encore %n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::TreasuresPage</name>
    <message numerus="yes">
        <source>%n étoiles</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Vous avez gagné %n trésors&#xa0;!</source>
        <translation>
            <numerusform>Vous avez gagné %n trésor&#xa0;!</numerusform>
            <numerusform>Vous avez gagné %n trésors&#xa0;!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::UnfinishedGamesMenu</name>
    <message numerus="yes">
        <source>%n coups</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::WorkForm</name>
    <message numerus="yes">
        <source>Finir %n parties</source>
        <translation>
            <numerusform>Finir %n partie</numerusform>
            <numerusform>Finir %n parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::memory::DeckDialog</name>
    <message numerus="yes">
        <source>Créer %n paquets&#xa0;?</source>
        <translation>
            <numerusform>Créer %n paquet&#xa0;?</numerusform>
            <numerusform>Créer %n paquets&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paquets sont enregistrés.</source>
        <translation>
            <numerusform>%n paquet est enregistré.</numerusform>
            <numerusform>%n paquets sont enregistrés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::memory::DecksSection</name>
    <message numerus="yes">
        <source>%n paires</source>
        <translation>
            <numerusform>%n paire</numerusform>
            <numerusform>%n paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n autres paquets sont illisibles.</source>
        <translation>
            <numerusform>%n autre paquet est illisible.</numerusform>
            <numerusform>%n autres paquets sont illisibles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::memory::MemoryTexts</name>
    <message numerus="yes">
        <source>coups</source>
        <translation>
            <numerusform>coup</numerusform>
            <numerusform>coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Encore %n paires</source>
        <translation>
            <numerusform>Encore %n&#xa0;paire</numerusform>
            <numerusform>Encore %n&#xa0;paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>paires</source>
        <translation>
            <numerusform>paire</numerusform>
            <numerusform>paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n paires.</source>
        <translation>
            <numerusform>%1&#xa0;: %n paire.</numerusform>
            <numerusform>%1&#xa0;: %n paires.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sans rien oublier, il faut %n&#xa0;coups en moyenne.</source>
        <translation>
            <numerusform>Sans rien oublier, il faut %n&#xa0;coup en moyenne.</numerusform>
            <numerusform>Sans rien oublier, il faut %n&#xa0;coups en moyenne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Meilleur score&#xa0;: %n paires sur %1.</source>
        <translation>
            <numerusform>Meilleur score&#xa0;: %n paire sur %1.</numerusform>
            <numerusform>Meilleur score&#xa0;: %n paires sur %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paires chacun.</source>
        <translation>
            <numerusform>%n paire chacun.</numerusform>
            <numerusform>%n paires chacun.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::memory::PairsDialog</name>
    <message numerus="yes">
        <source>%n paires</source>
        <translation>
            <numerusform>%n paire</numerusform>
            <numerusform>%n paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lignes sont marquées, dont la ligne %1&#xa0;: corrigez-les, ou elles seront écartées.</source>
        <translation>
            <numerusform>La ligne %1 est marquée&#xa0;: corrigez-la, ou elle sera écartée.</numerusform>
            <numerusform>%n lignes sont marquées, dont la ligne %1&#xa0;: corrigez-les, ou elles seront écartées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n paires, comme %2 et %3.</source>
        <translation>
            <numerusform>%1&#xa0;: %n paire, %2 et %3.</numerusform>
            <numerusform>%1&#xa0;: %n paires, comme %2 et %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lignes sont écartées.</source>
        <translation>
            <numerusform>%n ligne est écartée.</numerusform>
            <numerusform>%n lignes sont écartées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::memory::PhotosDialog</name>
    <message numerus="yes">
        <source>%n photos en double sont écartées.</source>
        <translation>
            <numerusform>%n photo en double est écartée.</numerusform>
            <numerusform>%n photos en double sont écartées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fichiers sont ignorés&#xa0;:</source>
        <translation>
            <numerusform>%n fichier est ignoré&#xa0;:</numerusform>
            <numerusform>%n fichiers sont ignorés&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photos</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::pong::PongChooser</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Arènes&#xa0;: %n étoiles sur %1</source>
        <translation>
            <numerusform>Arènes&#xa0;: %n étoile sur %1</numerusform>
            <numerusform>Arènes&#xa0;: %n étoiles sur %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::pong::PongTexts</name>
    <message numerus="yes">
        <source>renvois</source>
        <translation>
            <numerusform>renvoi</numerusform>
            <numerusform>renvois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>points</source>
        <translation>
            <numerusform>point</numerusform>
            <numerusform>points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plus long échange&#xa0;: %n renvois.</source>
        <translation>
            <numerusform>Plus long échange&#xa0;: %n renvoi.</numerusform>
            <numerusform>Plus long échange&#xa0;: %n renvois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1&#xa0;: %n vies.</source>
        <translation>
            <numerusform>%1&#xa0;: %n vie.</numerusform>
            <numerusform>%1&#xa0;: %n vies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>vies</source>
        <translation>
            <numerusform>vie</numerusform>
            <numerusform>vies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::proximity::ProximityChooser</name>
    <message numerus="yes">
        <source>Énigmes&#xa0;: %n étoiles sur %1</source>
        <translation>
            <numerusform>Énigmes&#xa0;: %n&#xa0;étoile sur %1</numerusform>
            <numerusform>Énigmes&#xa0;: %n&#xa0;étoiles sur %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::proximity::ProximityTexts</name>
    <message numerus="yes">
        <source>coups</source>
        <translation>
            <numerusform>coup</numerusform>
            <numerusform>coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bleues</source>
        <translation>
            <numerusform>%n bleue</numerusform>
            <numerusform>%n bleues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jaunes</source>
        <translation>
            <numerusform>%n jaune</numerusform>
            <numerusform>%n jaunes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Encore %n coups.</source>
        <translation>
            <numerusform>Encore %n coup.</numerusform>
            <numerusform>Encore %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>La solution est à %n coups d’ici. Un autre indice vous dira où chercher.</source>
        <translation>
            <numerusform>La solution est à %n coup d’ici. Un autre indice vous dira où chercher.</numerusform>
            <numerusform>La solution est à %n coups d’ici. Un autre indice vous dira où chercher.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::quiz::QuizTexts</name>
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
            <numerusform>%1&#xa0;: %n point.</numerusform>
            <numerusform>%1&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sur %1 déjà sues</source>
        <translation>
            <numerusform>%n sur %1 déjà sue</numerusform>
            <numerusform>%n sur %1 déjà sues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::snake::EditorPanel</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::snake::SnakeChooser</name>
    <message numerus="yes">
        <source>Et %n autres fichiers illisibles.</source>
        <translation>
            <numerusform>Et %n autre fichier illisible.</numerusform>
            <numerusform>Et %n autres fichiers illisibles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::snake::SnakeTexts</name>
    <message numerus="yes">
        <source>pas</source>
        <translation>
            <numerusform>pas</numerusform>
            <numerusform>pas</numerusform>
        </translation>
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
            <numerusform>%1&#xa0;: %n point.</numerusform>
            <numerusform>%1&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>manches</source>
        <translation>
            <numerusform>manche</numerusform>
            <numerusform>manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Le match s’est joué en %n manches.</source>
        <translation>
            <numerusform>Le match s’est joué en %n manche.</numerusform>
            <numerusform>Le match s’est joué en %n manches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Soyez le premier à %n&#xa0;points.</source>
        <translation>
            <numerusform>Soyez le premier à %n&#xa0;point.</numerusform>
            <numerusform>Soyez le premier à %n&#xa0;points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Soyez le dernier en piste, ou le premier à %n&#xa0;points.</source>
        <translation>
            <numerusform>Soyez le dernier en piste, ou le premier à %n&#xa0;point.</numerusform>
            <numerusform>Soyez le dernier en piste, ou le premier à %n&#xa0;points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Le match se gagne en %n manches.</source>
        <translation>
            <numerusform>Le match se gagne en %n manche.</numerusform>
            <numerusform>Le match se gagne en %n manches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marquez %n points.</source>
        <translation>
            <numerusform>Marquez %n point.</numerusform>
            <numerusform>Marquez %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Creuse encore %n pas.</source>
        <translation>
            <numerusform>Creuse encore %n pas.</numerusform>
            <numerusform>Creuse encore %n pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ralenti encore %n pas.</source>
        <translation>
            <numerusform>Ralenti encore %n pas.</numerusform>
            <numerusform>Ralenti encore %n pas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recre::snake::Toolbox</name>
    <message numerus="yes">
        <source>Vaut %n points.</source>
        <translation>
            <numerusform>Vaut %n point.</numerusform>
            <numerusform>Vaut %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fait passer sous tout pendant %n pas.</source>
        <translation>
            <numerusform>Fait passer sous tout pendant %n pas.</numerusform>
            <numerusform>Fait passer sous tout pendant %n pas.</numerusform>
        </translation>
    </message>
</context>
</TS>
