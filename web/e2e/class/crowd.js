import { standIn } from "./class-page.js";

const NAMES = `Acorn Bean Biscuit Bramble Bumble Button Chutney Clover Cobweb Conker Crumpet Custard Dandelion Doodle Fennel Fig Flapjack
Gizmo Hazel Jellybean Kipper Lentil Marmalade Mochi Moss Nettle Noodle Nutmeg Parsnip Pebble Pickle Radish Sprout Thistle Waffle`;

/** Fills a class with 35 scripted pupils, at all stages of a problem that is set first and a population that is set second. */
export async function fillClass(server, code) {
  for (const [i, name] of NAMES.split(/\s/).entries()) {
    const open = await standIn(server, code, name);
    if (i % 9 === 4) continue;
    const { study, breed, tell } = await open(1);
    for (const cross of study.crosses.slice(0, 1 + ((i * 7) % 4))) await breed(cross);
    const answers = study.questions.map(({ choices }, number) => choices[(i >> number) % 2]);
    if (i % 5 < 2) await tell("answer", { try: 1, answers });
    if (i % 11 === 2) await tell("ask", { raised: true });
    if (i % 6 === 5) continue;
    const run = await open(2);
    await run.tell("watch", { experiment: run.study.experiment, generation: i % 4 ? 250 : 20 });
  }
}
