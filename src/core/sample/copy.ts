import type { BikeStyle } from "./bikeRanges.ts";
import type { AccessoryType } from "./catalog.ts";

/** What the made-up shop writes about a range. `models` has each one's own sentences by name, the cheapest first. */
type Copy = { readonly about: string; readonly tags: string; readonly models: Readonly<Record<string, string>> };

export const BIKE_COPY: Record<BikeStyle, Copy> = {
  city: {
    about: "You sit upright, and the step-through frame is as easy in a long coat as in jeans.",
    tags: "town|step-through|leisure",
    models: {
      Tuppence:
        "The bike we lend our Saturday staff. Nothing on it is fancy, which makes it a kind one for a beginner.",
      "Market Day": "Named for the trip that it does best. A loaf, six eggs and a bunch of tulips all travel up front.",
      Linden: "Made for the long way home along the river, at a pace that lets you talk.",
      Primrose: "Our prettiest paint, over a frame that puts up with being left outside the library.",
      Cobble: "Fat tyres and a sprung saddle take the sting out of old streets.",
      Arcade: "The gears live inside the hub, away from the weather, so there is next to nothing to adjust.",
      Veranda: "If you have not ridden since school, start here. Most people are smiling by the end of our street.",
      Belfry: "Hand-lined paint, a leather saddle and a brass bell that you will ring more than you need to.",
    },
  },
  hybrid: {
    about: "Flat bars keep your head up in traffic, and it is brisk enough to beat the bus across town.",
    tags: "commuter|hybrid",
    models: {
      "Nine Sharp": "For getting to your desk on time, five days a week. A sound choice if you are new to cycling.",
      Shortcut: "Knows every alley and canal bridge between here and the station.",
      Tramline: "Its tyres are too wide to drop into the rails, and have a puncture-resistant belt under the tread.",
      "Early Bird": "The paint is reflective from end to end, for those who leave before it gets light.",
      "Ring Road": "Longer and lower than its cousins. Pick this one if the office is ten miles off.",
      Greenwave: "No chain means no oil on your trousers. Hose it down now and then, and that is all.",
    },
  },
  endurance: {
    about:
      "A road bike with a relaxed geometry: your neck and hands will still be on speaking terms in the fifth hour.",
    tags: "road|endurance",
    models: {
      Longlight: "More of our customers have learned to ride in a group on this than on anything else.",
      "Far Acre": "Low gears for the lanes that go straight up the hill instead of round it.",
      Milestone: "Signed up for your first hundred miles? This will see you round.",
      Daybreak: "Has hidden mounts for guards, so it can work through the winter as well.",
      Plover: "The seat stays flex just enough to hush a badly patched lane.",
      Godwit: "Named after a bird that crosses an ocean without landing. Our audax regulars swear by it.",
      Shearwater: "The one that our mechanics buy with their own money. Lightweight, calm and quicker than it looks.",
    },
  },
  race: {
    about: "Low, stiff and eager, this is a road bike for racing, or for the sprint to the village sign.",
    tags: "road|race",
    models: {
      Whippet: "Pin on your first number without emptying the bank.",
      Flint: "Corners as if it had read the course notes. A favourite at the Tuesday night criterium.",
      Tailwind: "Clip on a pair of extensions and it makes a very fair triathlon bike.",
      "Hare's Breath": "A climber, and so lightweight that people lift it twice to be sure.",
      Sabrewing: "Every tube was shaped in a wind tunnel. You will notice above twenty miles an hour.",
      "Skerry RS": "What our shop team rides. It is for experienced riders, and forgives very little.",
    },
  },
  gravel: {
    about: "Wide tyres and steady steering, for when the lane turns to gravel and you want to see where it goes.",
    tags: "gravel|adventure",
    models: {
      Byway: "An easy way to find out whether you like getting dusty. We think you will.",
      Chalkway: "Happy on the downs on Sunday, and on the commute on Monday.",
      Shale: "Flared bars give you something to hold when the stones get loose.",
      Drover: "Has bolts for bags on every tube. Bikepacking weekends begin at your front door.",
      Barleycorn: "Soaks up a farm track so well that you can look at the view.",
      "Dust Lark": "The lively one of the family. Several have been seen in the cyclocross league.",
      Holloway: "Takes tyres as wide as your wrist, and is rugged enough for a week in the Highlands.",
      Ochre: "Built for racing two hundred unpaved miles, and lightweight enough to shoulder over a stile.",
    },
  },
  touring: {
    about: "It carries a tent and a fortnight's kit without a wobble, and any village welder can mend the frame.",
    tags: "touring|steel",
    models: {
      Postcard: "For a first tour: a ferry, a few guest houses and forty miles a day.",
      Ferryman: "Thirty-six spokes in each wheel. Sturdy is hardly the word.",
      Waystone: "The bottom gear would climb a wall, even with four bags on.",
      Longitude: "Comes with a leather saddle that is comfy by the second week, and for twenty years after.",
      "Far Shore": "One of these came back to us from Patagonia needing only brake pads. It is that tough.",
      "Silk Mile": "Specified for a year away, with sealed bearings throughout and a socket to charge your phone.",
    },
  },
  hardtail: {
    about: "A hardtail teaches you to pick a line on the trail, and leaves little to service afterwards.",
    tags: "mtb|hardtail",
    models: {
      Bracken: "A proper mountain bike at a beginner's price. Start on the green loop and work up.",
      Gorse: "We hire these out all summer and they keep coming back in one piece. Very tough.",
      Pinecone: "Big wheels roll over the roots that a novice has not spotted yet.",
      Tussock: "For open moors and long bridleways, with room in the frame for two bottles.",
      Foxhole: "Short at the back and playful. Take it to the pump track after work.",
      Burrow: "A good step up from a first bike, with a fork that you can tune to your weight.",
      Stoat: "Our cross-country race bike. It goes uphill as if something were chasing it.",
    },
  },
  fullSuspension: {
    about: "With a shock at the back as well as the front, roots and rock gardens become the best part of the trail.",
    tags: "mtb|full-suspension",
    models: {
      Scree: "The least that you can spend on a rear shock that really works.",
      Rockfall: "Plush over small chatter, so you finish a long day with something left.",
      Corrie: "Climbs to the ridge without bobbing, then makes short work of the way down.",
      "Crag Goat": "Finds grip where you would struggle to stand. A rugged bike for big mountains.",
      Thunderhead: "An enduro bike for experienced riders, who brake later than their friends.",
      Ravine: "Take it to the bike park and point it at the black run. Downhill is all that it thinks about.",
    },
  },
  electricMountain: {
    about: "The motor turns the slog to the top into part of the fun, so you fit twice the singletrack into a day.",
    tags: "mtb|e-bike",
    models: {
      "Updraft E": "Keeps you with fitter friends until the café.",
      "Chairlift E": "Who needs the uplift van? The 625 Wh battery is good for six downhill runs.",
      "High Tarn E": "A 750 Wh battery and a rugged build, for the far side of the mountain and back.",
    },
  },
  electric: {
    about: "A quiet motor irons out hills and headwinds, so you cross the city and arrive as fresh as you left.",
    tags: "e-bike|commuter",
    models: {
      Hum: "One button, three levels of help, and nothing to learn. A beginner is at home on it in a minute.",
      Glowworm: "Reflective tyres and a lamp that wakes by itself at dusk look after you in December.",
      "Easy Street": "A low step and an upright seat make this the one that we suggest for stiff hips.",
      Filament: "The battery hides in the frame. Your colleagues need never know.",
      Hillside: "We tested it on the steepest street in town, with a week's shopping on the back.",
      Funicular: "The mid-drive motor feels like your own legs on their best day.",
      "Dynamo Lane": "With 750 Wh on board, most owners charge it on Sunday and forget it until the next.",
      Zephyrine: "Arrives in spring. We have ridden the prototype and did not want to give it back.",
    },
  },
  folding: {
    about: "It folds in fifteen seconds to fit a hallway, a car boot or the luggage shelf on the 8.12.",
    tags: "folding|commuter",
    models: {
      Tuck: "For the mile at each end of the train ride.",
      Pleat: "Lives happily on a boat or in a camper van, ready for a leisurely potter to the bakery.",
      Cubby: "Goes under a desk, where no thief will find it.",
      Dormouse: "Curls up smaller than any other that we sell, and rolls along the platform on little castors.",
      Concertina: "Lightweight enough to take up three flights of stairs in one hand.",
    },
  },
  electricFolding: {
    about: "It folds small enough for the cupboard, and has a motor for the climb home.",
    tags: "folding|e-bike|commuter",
    models: {
      "Tuck E": "Our best-loved little bike, now with a push.",
      "Pillbug E": "The battery unclips and charges beside your laptop while you work.",
      "Pocketwatt E": "First away from the lights, and still allowed on the train at rush hour.",
    },
  },
  cargo: {
    about: "The front box takes two children or a week's groceries, and parks right outside the school gate.",
    tags: "cargo|family|town",
    models: {
      Barrow: "A sturdy workhorse for flat streets. The steering feels odd for five minutes, then never again.",
      Hamper: "The bench lifts out when it is the dog's turn.",
      Dray: "Our florist has delivered from one for six years. It has hub gears, and asks for almost nothing.",
    },
  },
  electricCargo: {
    about: "Room for the children and a motor to move them around town: the second car that you never bought.",
    tags: "cargo|family|e-bike",
    models: {
      "Barrow E": "The same sturdy box as the Barrow, for families who live at the top of the hill.",
      "School Bell E": "Three-point belts, high sides and reflective panels all round.",
      "Carthorse E": "Hauls a hundred kilos, and its dual battery lasts the whole week.",
    },
  },
  kids: {
    about: "Low to the ground and easy for a child to pick up, for family rides and laps of the park.",
    tags: "kids|leisure",
    models: {
      "Pipsqueak 14": "First pedals, from about age 3. Most manage without stabilisers in a weekend.",
      "Minnow 16": "For ages 4 and 5. One gear, so a learner can think about steering.",
      "Conker 16": "For ages 4 and 5, and tough enough to hand down twice.",
      "Puddle 20": "For ages 6 and 7. It will be ridden through every one.",
      "Leveret 20": "For ages 6 and 7, with a first set of gears that small thumbs can work.",
      "Scamp 24": "For ages 8 to 11, and the ride to school on their own.",
      "Otter 24": "For ages 8 to 11. So lightweight that you may be the one who is left behind.",
    },
  },
};

export const ACCESSORY_COPY: Record<AccessoryType, Copy> = {
  Helmet: {
    about: "The dial at the back adjusts with one hand. Bring it in after a crash and we replace it at half price.",
    tags: "safety",
    models: {
      Acorn: "A small shell for small heads, with a buckle that cannot pinch a chin.",
      Noggin: "Plain, round and happy to be knocked about in a bag on the commute.",
      Chestnut: "Looks right with a coat, and has a rear light for the ride home across town.",
      Canopy: "Comes down low behind the ears for the trail, with a visor to fend off branches.",
      Cupola: "Close the vents in winter and the rain stays out. Has a MIPS liner.",
      Cloudlet: "So lightweight and well ventilated that road riders forget it on a summer climb.",
      Skylight: "A MIPS liner and a chin bar that clips on for the bike park.",
      Aerie: "Our aero road helmet, due in spring.",
    },
  },
  Lock: {
    about: "Comes with two keys and a clip for the frame. Always go through the back wheel as well.",
    tags: "security",
    models: {
      Limpet: "A cable lock for the café stop, when you can see the bike from your table.",
      Barnacle: "A pocket-sized D-lock for errands.",
      Mastiff: "A metre of chain in a cloth sleeve, which reaches round a lamp post.",
      Keep: "The bike lock that we suggest for a whole day at the station.",
      Drawbridge: "Heavy duty, and long enough for two bikes or one cargo box.",
      Portcullis: "We wore out three grinder discs on one. Insurers like it too.",
    },
  },
  Light: {
    about: "Charges by USB, and comes off the bike without tools.",
    tags: "lights",
    models: {
      Wick: "A tiny blinker to keep in your bag for the evening that you stay late.",
      Ember: "A rear light that glows brighter when you brake.",
      Owlet: "Enough to be seen by on lit city streets.",
      Lamplighter: "Its beam is cut off at the top, so the commute dazzles nobody.",
      Moonrise: "Shows both verges of an unlit road for four hours.",
      Daystar: "A bike light with a flash that drivers notice even at midday.",
      "High Noon": "For night riding on the trail. Please dip it for the deer.",
    },
  },
  Pannier: {
    about: "The seams are welded against the rain, and it lifts off the rack in a second.",
    tags: "luggage",
    models: {
      Errand: "Holds a lunch, a jumper and a library book.",
      Grocer: "Stands open in the trolley, then hooks on for the ride across town.",
      Docket: "Passes for a briefcase, with a padded laptop sleeve for the commute.",
      Cormorant: "Has big reflective patches where headlamps will find them.",
      Drywell: "We left one in the river overnight, and the sleeping bag inside was fine.",
      Packmule: "Twenty-five litres for touring, in a cloth as tough as a lorry's curtain.",
      Caravan: "A matched pair for touring, with pockets for the stove and the wet socks.",
    },
  },
  Pump: {
    about: "Fits either kind of valve, and we stock every seal in it.",
    tags: "workshop",
    models: {
      Puff: "A mini pump that hides behind your bottle until the day you need it.",
      Huff: "The floor pump for a family shed. It does footballs too.",
      Gust: "Its big gauge can be read without bending down.",
      Bellows: "Moves a lot of air at each stroke, which suits fat MTB tyres.",
      Squall: "Reaches road pressures without your feet leaving the ground.",
      Mistral: "Stores one great blast to seat a tubeless tyre. We use it in our own workshop.",
    },
  },
};
