import { localised } from "../../text/language.ts";

export const text = localised({
  en: {
    stored: {
      title: "What this server keeps",
      guest: {
        title: "Your guest",
        what: "Your name, face and parents’ setting, when you first came and last visited, and a fingerprint of your private link. We never ask for an e-mail address, a password or your age.",
      },
      progress: {
        title: "Your progress and blocks",
        what: "Your rating, how each duel changed it and against whom, your stars, and whom you have blocked. Also any fair-play flag, and whether the site has renamed, unlisted or banned you.",
      },
      matches: {
        title: "Matches",
        what: "When you played and with whom, under which name and face, every move, and your reaction times.",
      },
      daily: {
        title: "Daily races",
        what: "Your times in each, and your streak.",
      },
      tournaments: {
        title: "Tournaments",
        what: "Your name, face and results in those that you enter, and the title and settings of those that you organise.",
      },
      reports: {
        title: "Reports",
        what: "Who reported whom, when, and for which reason.",
      },
      hostsActs: {
        title: "The site’s own records",
        what: "A list of what the people who run this site have done about players, such as a new name or a ban, and when.",
      },
    },
    kept: {
      forEver: "This server sets no time limit.",
      afterVisit: (time: string) => `Kept for ${time} after your last visit.`,
      withGuest: "Kept for as long as your guest.",
      afterEnd: (time: string) => `Kept for ${time} after each one ends.`,
      atMost: (time: string) => `Kept for up to ${time}.`,
      openTables:
        "A table that is still open, or was set aside after a fault, keeps its matches and guests for longer.",
    },
    seen: {
      title: "Who sees it",
      anyone:
        "Anyone can see your name, face, rating, stars, times and public matches. A private match or tournament can be seen by whoever has its link.",
      linkOnly:
        "Strangers are turned off on this server. Your name and results are seen only by those who have the link to your table, match or tournament.",
      host: "The people who run this site can see all of it. No player is told who has reported or blocked them.",
      address:
        "Your network address is held only for a while, to limit abuse, and is not put in the database. The site’s web server may write it in a log.",
      browser:
        "There are no cookies, adverts or trackers. Your browser keeps your guest’s key, your settings and your practice times, until you clear this site’s data.",
      contact: "Contact the people who run this site",
    },
    own: {
      title: "Your data",
      noGuest: "This device has no guest on this server.",
      downloadHint:
        "One file lists what is stored about you, except others’ reports and blocks. Each match’s moves are in its replay.",
      download: (name: string) => `Download ${name}’s data`,
      deleting:
        "You can delete your guest at any time, here or in the settings, which also list the others who play on this device.",
      whatStays:
        "Matches, reports, tournaments that you organised and the site’s own records then stay for their time, without your name. Backups that the site has made are not changed.",
    },
  },
  ja: {
    stored: {
      title: "このサーバーが保存するもの",
      guest: {
        title: "あなたのゲスト",
        what: "なまえ、顔、保護者のせってい、はじめて来た日と最後に来た日、専用リンクの照合用データ。メールアドレス、パスワード、年齢はたずねません。",
      },
      progress: {
        title: "成績とブロック",
        what: "レーティングと対戦ごとの変化や相手、星、ブロックした人。フェアプレーの警告や、運営によるなまえの変更・ランキング除外・利用停止もふくみます。",
      },
      matches: {
        title: "対戦",
        what: "いつ、だれと、どのなまえと顔で遊んだか。すべての手と、反応タイム。",
      },
      daily: {
        title: "デイリーレース",
        what: "それぞれのタイムと、連続日数。",
      },
      tournaments: {
        title: "大会",
        what: "参加した大会でのなまえ、顔、結果。主催した大会のタイトルとせってい。",
      },
      reports: {
        title: "報告",
        what: "だれがだれを、いつ、どの理由で報告したか。",
      },
      hostsActs: {
        title: "運営の記録",
        what: "なまえの変更や利用停止など、運営者がプレイヤーに行ったことと、その日時。",
      },
    },
    kept: {
      forEver: "このサーバーでは期限がありません。",
      afterVisit: (time) => `最後に来てから${time}間、保存します。`,
      withGuest: "ゲストがあるあいだ保存します。",
      afterEnd: (time) => `終わってから${time}間、保存します。`,
      atMost: (time) => `最長で${time}間、保存します。`,
      openTables: "まだ開いているテーブルや、不具合で止められたテーブルの対戦とゲストは、もっと長く残ります。",
    },
    seen: {
      title: "だれが見られるか",
      anyone:
        "なまえ、顔、レーティング、星、タイム、公開の対戦は、だれでも見られます。プライベートの対戦や大会は、リンクを知っている人が見られます。",
      linkOnly:
        "このサーバーでは知らない人とは遊べません。なまえと結果を見られるのは、テーブル・対戦・大会のリンクを知っている人だけです。",
      host: "運営者はすべてを見られます。だれが報告やブロックをしたかは、相手に知らされません。",
      address:
        "ネットワークのアドレスは、悪用をふせぐために一時的に使うだけで、データベースには入れません。サイトのウェブサーバーがログに残すことはあります。",
      browser:
        "クッキー、広告、トラッカーはありません。ブラウザには、サイトのデータを消すまで、ゲストのカギ、せってい、練習のタイムが残ります。",
      contact: "運営者に連絡する",
    },
    own: {
      title: "あなたのデータ",
      noGuest: "このデバイスには、このサーバーのゲストがいません。",
      downloadHint:
        "保存されている内容を1つのファイルにまとめます。ほかの人の報告とブロックはふくみません。対戦の手はリプレイにあります。",
      download: (name) => `${name}のデータをダウンロード`,
      deleting:
        "ゲストは、ここかせっていでいつでも削除できます。このデバイスで遊ぶほかの人は、せっていから削除できます。",
      whatStays:
        "そのあとも、対戦、報告、主催した大会、運営の記録は、なまえを消したうえで期限まで残ります。運営者がとったバックアップは変わりません。",
    },
  },
  es: {
    stored: {
      title: "Qué guarda este servidor",
      guest: {
        title: "Tu invitado",
        what: "Tu nombre, tu cara y el ajuste para padres, tu primera y tu última visita, y una huella de tu enlace privado. Nunca pedimos correo, contraseña ni edad.",
      },
      progress: {
        title: "Tu progreso y tus bloqueos",
        what: "Tu puntuación, cómo la cambió cada duelo y contra quién, tus estrellas y a quién has bloqueado. También los avisos de juego limpio, y si el sitio te ha cambiado el nombre, quitado de las listas o expulsado.",
      },
      matches: {
        title: "Partidas",
        what: "Cuándo jugaste y con quién, con qué nombre y cara, cada jugada y tus tiempos de reacción.",
      },
      daily: {
        title: "Carreras diarias",
        what: "Tus tiempos en cada una, y tu racha.",
      },
      tournaments: {
        title: "Torneos",
        what: "Tu nombre, cara y resultados en los que juegas, y el título y los ajustes de los que organizas.",
      },
      reports: {
        title: "Denuncias",
        what: "Quién denunció a quién, cuándo y por qué motivo.",
      },
      hostsActs: {
        title: "El registro del sitio",
        what: "Una lista de lo que han hecho con los jugadores quienes llevan este sitio, como un cambio de nombre o una expulsión, y cuándo.",
      },
    },
    kept: {
      forEver: "Este servidor no pone límite de tiempo.",
      afterVisit: (time) => `Se guarda ${time} desde tu última visita.`,
      withGuest: "Se guarda mientras exista tu invitado.",
      afterEnd: (time) => `Se guardan ${time} desde que terminan.`,
      atMost: (time) => `Se guarda hasta ${time}.`,
      openTables:
        "Una mesa que sigue abierta, o que se apartó por un fallo, conserva más tiempo sus partidas e invitados.",
    },
    seen: {
      title: "Quién lo ve",
      anyone:
        "Cualquiera puede ver tu nombre, cara, puntuación, estrellas, tiempos y partidas públicas. Una partida o un torneo privados los ve quien tenga su enlace.",
      linkOnly:
        "En este servidor no se juega con desconocidos. Tu nombre y tus resultados solo los ve quien tenga el enlace de tu mesa, partida o torneo.",
      host: "Quienes llevan este sitio pueden verlo todo. A nadie se le dice quién lo ha denunciado o bloqueado.",
      address:
        "Tu dirección de red solo se usa un rato, para frenar abusos, y no va a la base de datos. El servidor web del sitio puede anotarla en un registro.",
      browser:
        "No hay cookies, anuncios ni rastreadores. Tu navegador guarda la clave de tu invitado, tus ajustes y tus tiempos de práctica hasta que borres los datos de este sitio.",
      contact: "Contactar con quienes llevan este sitio",
    },
    own: {
      title: "Tus datos",
      noGuest: "Este dispositivo no tiene ningún invitado en este servidor.",
      downloadHint:
        "Un archivo reúne lo que se guarda de ti, salvo las denuncias y bloqueos de otros. Las jugadas de cada partida están en su repetición.",
      download: (name) => `Descargar los datos de ${name}`,
      deleting:
        "Puedes borrar tu invitado cuando quieras, aquí o en los ajustes, donde también están los demás que juegan en este dispositivo.",
      whatStays:
        "Las partidas, las denuncias, los torneos que organizaste y el registro del sitio quedan hasta su plazo, sin tu nombre. Las copias de seguridad del sitio no cambian.",
    },
  },
  fr: {
    stored: {
      title: "Ce que garde ce serveur",
      guest: {
        title: "Ton invité",
        what: "Ton nom, ton visage et le réglage parental, ta première et ta dernière visite, et une empreinte de ton lien privé. Nous ne demandons jamais d’e-mail, de mot de passe ni ton âge.",
      },
      progress: {
        title: "Tes progrès et tes blocages",
        what: "Ton classement, l’effet de chaque duel et contre qui, tes étoiles et les personnes que tu as bloquées. Aussi toute alerte de fair-play, et si le site t’a renommé, retiré des classements ou banni.",
      },
      matches: {
        title: "Parties",
        what: "Quand et avec qui tu as joué, sous quel nom et quel visage, chaque coup et tes temps de réaction.",
      },
      daily: {
        title: "Courses du jour",
        what: "Tes temps dans chacune, et ta série.",
      },
      tournaments: {
        title: "Tournois",
        what: "Ton nom, ton visage et tes résultats dans ceux où tu joues, et le titre et les réglages de ceux que tu organises.",
      },
      reports: {
        title: "Signalements",
        what: "Qui a signalé qui, quand et pour quel motif.",
      },
      hostsActs: {
        title: "Le registre du site",
        what: "La liste de ce que les responsables du site ont décidé pour des joueurs, comme un nouveau nom ou un bannissement, et quand.",
      },
    },
    kept: {
      forEver: "Ce serveur ne fixe aucune limite de durée.",
      afterVisit: (time) => `Conservation : ${time} après ta dernière visite.`,
      withGuest: "Conservation : aussi longtemps que ton invité.",
      afterEnd: (time) => `Conservation : ${time} après leur fin.`,
      atMost: (time) => `Conservation : ${time} au plus.`,
      openTables:
        "Une table encore ouverte, ou mise de côté après une panne, garde ses parties et ses invités plus longtemps.",
    },
    seen: {
      title: "Qui le voit",
      anyone:
        "Tout le monde peut voir ton nom, ton visage, ton classement, tes étoiles, tes temps et tes parties publiques. Une partie ou un tournoi privé est visible par qui a son lien.",
      linkOnly:
        "Sur ce serveur, on ne joue pas avec des inconnus. Ton nom et tes résultats ne sont visibles que par qui a le lien de ta table, de ta partie ou de ton tournoi.",
      host: "Les responsables du site peuvent tout voir. Personne n’apprend qui l’a signalé ou bloqué.",
      address:
        "Ton adresse réseau ne sert qu’un moment, pour limiter les abus, et n’entre pas dans la base de données. Le serveur web du site peut la noter dans un journal.",
      browser:
        "Il n’y a ni cookies, ni publicités, ni traceurs. Ton navigateur garde la clé de ton invité, tes réglages et tes temps d’entraînement jusqu’à ce que tu effaces les données du site.",
      contact: "Contacter les responsables du site",
    },
    own: {
      title: "Tes données",
      noGuest: "Cet appareil n’a pas d’invité sur ce serveur.",
      downloadHint:
        "Un fichier réunit ce qui est gardé sur toi, sauf les signalements et blocages des autres. Les coups de chaque partie sont dans son replay.",
      download: (name) => `Télécharger les données de ${name}`,
      deleting:
        "Tu peux supprimer ton invité à tout moment, ici ou dans les réglages, où figurent aussi les autres joueurs de cet appareil.",
      whatStays:
        "Les parties, les signalements, les tournois que tu as organisés et le registre du site restent alors jusqu’à leur terme, sans ton nom. Les sauvegardes du site ne changent pas.",
    },
  },
  de: {
    stored: {
      title: "Was dieser Server speichert",
      guest: {
        title: "Dein Gast",
        what: "Dein Name, dein Gesicht und die Einstellung für Eltern, dein erster und letzter Besuch und ein Fingerabdruck deines privaten Links. Wir fragen nie nach E-Mail, Passwort oder Alter.",
      },
      progress: {
        title: "Dein Fortschritt und deine Blockierungen",
        what: "Deine Wertung, wie jedes Duell sie verändert hat und gegen wen, deine Sterne und wen du blockiert hast. Dazu Fairplay-Hinweise und ob die Seite dich umbenannt, aus den Listen genommen oder gesperrt hat.",
      },
      matches: {
        title: "Partien",
        what: "Wann und mit wem du gespielt hast, mit welchem Namen und Gesicht, jeder Zug und deine Reaktionszeiten.",
      },
      daily: {
        title: "Tagesrennen",
        what: "Deine Zeiten in jedem Rennen und deine Serie.",
      },
      tournaments: {
        title: "Turniere",
        what: "Dein Name, dein Gesicht und deine Ergebnisse, wenn du mitspielst, und Titel und Einstellungen, wenn du eines ausrichtest.",
      },
      reports: {
        title: "Meldungen",
        what: "Wer wen gemeldet hat, wann und aus welchem Grund.",
      },
      hostsActs: {
        title: "Das Protokoll der Seite",
        what: "Eine Liste dessen, was die Betreiber bei Spielern getan haben, etwa ein neuer Name oder eine Sperre, und wann.",
      },
    },
    kept: {
      forEver: "Dieser Server setzt keine Frist.",
      afterVisit: (time) => `Bleibt ${time} ab deinem letzten Besuch.`,
      withGuest: "Bleibt so lange wie dein Gast.",
      afterEnd: (time) => `Bleiben ${time} ab ihrem Ende.`,
      atMost: (time) => `Bleibt höchstens ${time}.`,
      openTables:
        "Ein Tisch, der noch offen ist oder nach einem Fehler beiseitegelegt wurde, behält seine Partien und Gäste länger.",
    },
    seen: {
      title: "Wer es sieht",
      anyone:
        "Alle können deinen Namen, dein Gesicht, deine Wertung, Sterne, Zeiten und öffentlichen Partien sehen. Eine private Partie oder ein privates Turnier sieht, wer den Link hat.",
      linkOnly:
        "Auf diesem Server gibt es kein Spiel mit Fremden. Deinen Namen und deine Ergebnisse sieht nur, wer den Link zu deinem Tisch, deiner Partie oder deinem Turnier hat.",
      host: "Die Betreiber dieser Seite können alles sehen. Niemand erfährt, von wem er gemeldet oder blockiert wurde.",
      address:
        "Deine Netzwerkadresse wird nur eine Weile gehalten, um Missbrauch zu bremsen, und kommt nicht in die Datenbank. Der Webserver der Seite kann sie in ein Log schreiben.",
      browser:
        "Es gibt keine Cookies, keine Werbung und keine Tracker. Dein Browser behält den Schlüssel deines Gasts, deine Einstellungen und deine Übungszeiten, bis du die Daten dieser Seite löschst.",
      contact: "Die Betreiber kontaktieren",
    },
    own: {
      title: "Deine Daten",
      noGuest: "Dieses Gerät hat keinen Gast auf diesem Server.",
      downloadHint:
        "Eine Datei enthält, was über dich gespeichert ist, außer den Meldungen und Blockierungen anderer. Die Züge jeder Partie stehen in ihrem Replay.",
      download: (name) => `Daten von ${name} herunterladen`,
      deleting:
        "Du kannst deinen Gast jederzeit löschen, hier oder in den Einstellungen. Dort stehen auch die anderen, die auf diesem Gerät spielen.",
      whatStays:
        "Partien, Meldungen, Turniere, die du ausgerichtet hast, und das Protokoll der Seite bleiben dann bis zu ihrer Frist, ohne deinen Namen. Sicherungskopien der Seite ändern sich nicht.",
    },
  },
});
