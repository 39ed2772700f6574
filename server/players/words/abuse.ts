/** The commonest abuse in each of the site's languages. A word that is also a name counts only in a phrase. */
import { phrases, type Terms, terms } from "../word-list.ts";

const HATE: Terms = {
  anywhere: [
    ...terms(`
      hitler, hitlr, goebbels, sieg heil, neonazi, swastika, hakenkreuz, ku klux, white power, white supremac
      auschwitz, jew killer, ヒトラー, ヒットラー, ナチス, ハーケンクロイツ, 卐, 卍`),
    ...phrases(
      "kill, kill all, kill the, gas, gas all, gas the, hate, death to, burn, burn the, dirty, lynch",
      "jews, blacks, muslims, gays, arabs, whites, mexicans, asians",
    ),
  ],
  words: [
    ...terms(`
      nazi, nazism, nazismo, nazisme, nsdap, kkk, 1488, hh88, 88hh, heil88, wpww, himmler, mengele, mussolini
      stalin, pol pot, bin laden, ben laden, al qaeda, al qaida, third reich, drittes reich, mein kampf, mein fuhrer
      mein fuehrer, der fuhrer, waffen ss, zyklon b, holocaust, holocausto, white pride, blood and soil
      blut und ehre, master race, poder blanco, pouvoir blanc, school shooter, terrorist, terrorista, terroriste
      ネオナチ`),
    ...phrases("dirty, filthy", "jew, kike, arab, gypsy, dyke"),
    ...phrases("juden, auslander, auslaender, turken, tuerken", "raus, sau, schwein, pack, vergasen"),
    ...phrases("muerte a, muerte a los, fuera", "judios, moros, negros, gays"),
    ...phrases("mort aux, sale", "juif, arabe, noir, gay"),
  ],
  alone: terms("führer, fuehrer"),
};

const SELF_HARM: Terms = {
  anywhere: [
    ...phrases("kill, hang, neck, shoot, drown, unalive", "yourself, urself, yourselves, your self, yoself, myself"),
    ...terms(
      "死ね, 死んでよ, しんでしまえ, 死んでしまえ, 死んでくれ, 自殺, 首吊, 首つれ, 殺す, 殺して, ぶっころ, 消えろ",
    ),
  ],
  words: [
    ...terms(`
      kys, go die, die now, just die, pls die, please die, hope you die, hope u die, you should die, u should die
      drink bleach, i will kill u, cut yourself, cut urself, end yourself, end your life, kill you, commit suicide
      bring dich um, bringt euch um, tote dich, toete dich, geh sterben, hang dich, haeng dich, erhang dich
      ritz dich, verreck, verrecke, matate, suicidate, muerete, ahorcate, ojala te mueras, te voy a matar, tue toi
      suicide toi, pends toi, va te pendre, va te tuer, va crever, va mourir, crève, しね, 氏ね, タヒね, ころす
      きえろ`),
    ...phrases("slit, cut", "your, ur", "wrist, throat"),
  ],
};

const ENGLISH: Terms = {
  anywhere: terms(`
    fuck, fucck, phuck, fcuk, fck, fuxk, motherfuk, shit, bitch, biatch, cunt, nigger, nigga, niglet, faggot, whore
    shitass, slut, asshole, arsehole, asshat, asswipe, dumbass, jackass, dickhead, cocksuck, blowjob, handjob
    cumshot, jizz, wanker, penis, vagina, porno, pussy, masturbat, pedophil, paedophil, hentai, retarded, bastard
    ching chong, pornhub, pornstar, is gay, titties, niqqa, onlyfans, golliwog, zipperhead, spearchucker, ass lick
    ass kiss, butt plug, 🖕`),
  words: [
    ...terms(`
      fuk, fuq, fuc, fack, fuking, fukin, fuker, fucking, fucker, fucked, fkn, stfu, gtfo, wtf, sht, shite, shitty
      btch, kunt, ass, asses, azz, arse, anal, anus, butthead, cock, cum, clit, boob, boobies, tit, titty, boner
      dildo, twat, wank, wanking, piss, pissed, prick, turd, sex, sexy, horny, nude, orgy, porn, milf, bdsm, nsfw
      rape, raped, raper, rapist, pedo, paedo, molester, pervert, skank, thot, cuck, idiot, moron, retard, spaz, fag
      fagot, faggy, nigg, nig nog, nigr, niggr, ngr, chink, gook, spic, coon, paki, jap, kyke, wop, darky, pikey
      lesbo, africoon, negroid, porch monkey, jungle bunny, deez nuts, a55, sh17, 5h17, pen15, p3n15, d1ck, d!ck
      k1ke, i rape, rape kids, nigs, nigra, wigger, wog, yid, gyppo, gippo, polack, redskin, chinaman, camel jockey
      tar baby, half breed, lezbo, poofter, batty boy, phuk, mofo, perv, bollock, butt munch`),
    ...phrases("big, my, your, ur, small, tiny, huge, little, suck, eat, eat a, suck a, is a, you, ur a", "dick"),
    ...phrases("dick", "face, hole, sucker, wad, weed, pic, rider, eater, less"),
    ...phrases("suck my, lick my, eat my", "balls, nuts, butt"),
    ...phrases("you are, youre, ur, you, u r, is", "gay, stupid, ugly, dumb, fat, a loser, a hoe"),
    ...terms("you suck, u suck"),
  ],
  before: terms(`
    xx, my, you, your, the, is a, i am, im a, youre, mr, big, fat, dumb, dirty, stupid, little, lil, huge, hot, gay
    black, white, bad, kick, smart, kiss, lick, suck, eat, i love, love, like, hate, kill, free, have, child, baby
    super, mega, old, bull, nice, ugly, tiny, wet, hard, king, lord, captain, send, heil`),
  after: terms(`
    s, xx, me, you, off, head, face, hole, bag, boy, girl, man, mom, mum, lord, king, queen, god, master, lover
    licker, sucker, eater, kisser, hunter, slayer, killer, destroyer, monster, machine, party, time, slave, gamer
    lady, clown, monkey, muncher, rider`),
  innocent: terms(`
    shita, shito, shitsu, shiitake, kshit, arshit, hushit, ooshit, nishit, scunthorpe, snigger, niggard, pussycat
    pussyfoot, penistone, therapist, assess, swank`),
  idioms: terms("pussy cat, pussy willow, cum laude, en retard, cock a doodle, blue tit, great tit"),
};

const GERMAN: Terms = {
  anywhere: terms(`
    arschloch, arschgeige, arschgesicht, arschkriech, hurensohn, hurentochter, hurenkind, fick dich, arschfick
    fotze, wichser, wixer, wixxer, schlampe, scheiss, schwuchtel, missgeburt, schwanzlutsch, drecksau
    kinderschander, kanake, kanacke`),
  words: terms(`
    fick, ficken, ficker, fickt, gefickt, verfickt, arsch, hure, huren, huso, nutte, kacke, möse, neger, negerin
    spast, spasti, mongo, vollidiot, halts maul, halt die fresse, verpiss dich, lutsch meinen`),
  before: terms("du, dein, deine, mein, dumme, dummer, fette, kleine, geile, drecks, leck mich am, mutter, kinder"),
  after: terms("mich, deine, mutter, kopf, gesicht, sau, schwein"),
  innocent: terms("tischlampe"),
  idioms: terms("pik ass, herz ass, karo ass, kreuz ass, trumpf ass"),
};

const SPANISH: Terms = {
  anywhere: terms(`
    mierda, gilipolla, pendej, maricon, puta, hijo de puta, hija de puta, hijo de la puta, hijo de perra
    hija de perra, chingada, chinga tu, malparid, chupapolla, mamaguevo, mamahuevo, conchetumare, concha tu madre
    concha de tu madre, cabron`),
  words: [
    ...terms(`
      puto, putita, hdp, ctm, coño, culo, culero, joder, jodete, polla, pene, verga, zorra, tetas, sexo, follame
      cojones, sudaca, negrata, subnormal, mongolo, violador, pedofilo, me cago en, chingar, chingado, caraculo
      bujarron, poronga, huevon, estupido, estupida`),
    ...phrases("eres, eres un, puto", "marica, negro, gay, tonto"),
  ],
  before: terms("una, gran, eres, soy, pinche, chupa, chupame, chupame la, come, tu madre es, mi gran"),
  after: terms("madre, vida, loca, loco, amo, gordo, gorda, grande"),
  innocent: terms(
    "computa, amputa, imputa, disputa, esputa, reputa, diputa, deputa, putati, laputa, liputa, rajputa, supputa",
  ),
};

const FRENCH: Terms = {
  anywhere: terms(`
    de merde, emmerd, putain, salope, salaud, connard, connasse, conasse, encule, enfoire, fils de pute, couille
    branleur, bougnoul, nique ta mere, tarlouze, youpin`),
  words: [
    ...terms(`
      merde, pute, fdp, ntm, pédé, cul, nique, niquer, conard, batard, foutre, chier, suce, suceuse, negre, bicot
      violeur, ta gueule, tafiole, pétasse, abruti, enculage, fiotte, lopette, teub, trouduc, baiseur, fils de chien`),
    ...phrases("gros, sale, petit, pauvre, espece de, tes, ptit", "con, pd, pede, zizi"),
    ...phrases("grosse, sale, petite, ma, ta", "bite, chatte"),
    ...terms("sale negro, sale conne, grosse conne, petite conne"),
  ],
  before: terms("mon, sale, gros, grosse, petite, ta mere la, va te faire, trou du"),
  after: terms("ta mere, moi"),
  innocent: terms("salopette"),
  idioms: terms("cul de sac, pique nique"),
};

const JAPANESE: Terms = {
  anywhere: terms(`
    ちんこ, ちんぽ, ちんちん, まんこ, おっぱい, うんこ, きんたま, セックス, オナニー, ファック, レイプ, ペニス
    フェラチオ, やりまん, きちがい, 気違い, 基地外, 池沼, ばかやろ, くそやろ, くたばれ, くそったれ, 馬鹿, 糞, 変態
    強姦, 巨乳, 土人, 支那人, 中出し`),
  words: terms(`
    ばか, ばーか, あほ, くそ, ぶす, でぶ, えろ, うんち, へんたい, がいじ, ちょん, にがー, きもい, ほも, ろりこん
    chinko, chinpo, omanko, oppai, unko, kichigai, bakayaro, bakayarou, kutabare`),
  alone: terms("かす"),
  before: terms("おまえ, おまえは, お前, てめえ, みんな, まじ, はやく"),
  after: terms("やろう, がき, ばばあ, じじい, ども, だ, よ, ぞ"),
  innocent: terms(
    "パチンコ, ガチンコ, うんこう, まんこう, エセックス, サセックス, ユニセックス, ファックス, グレイプ, プレイプ",
  ),
};

/** The commonest of what is too short to be taken from the borrowed lists. */
const OTHERS: Terms = {
  anywhere: terms("씨발, 병신, 傻逼, 操你, 肏, 屄, пизд, бляд"),
  words: terms("хуй, сука, pizda, blyat, kurwa, merda, cazzo, foda se, buceta, سكس, طيز, 좆, 屌"),
};

export const ABUSE = [HATE, SELF_HARM, ENGLISH, GERMAN, SPANISH, FRENCH, JAPANESE, OTHERS];
