//! The list of problems. Each is the folder of its name.

mod p118666;
mod p118667;
mod p118668;
mod p118669;
mod p12906;
mod p12909;
mod p150364;
mod p150365;
mod p150366;
mod p150367;
mod p150368;
mod p150369;
mod p150370;
mod p17676;
mod p17677;
mod p17678;
mod p17679;
mod p17680;
mod p17681;
mod p17682;
mod p17683;
mod p17684;
mod p17686;
mod p17687;
mod p1843;
mod p1844;
mod p1845;
mod p258705;
mod p258707;
mod p258709;
mod p258711;
mod p258712;
mod p42576;
mod p42577;
mod p42578;
mod p42579;
mod p42583;
mod p42584;
mod p42586;
mod p42587;
mod p42626;
mod p42627;
mod p42628;
mod p42746;
mod p42747;
mod p42748;
mod p42839;
mod p42840;
mod p42842;
mod p42860;
mod p42861;
mod p42862;
mod p42883;
mod p42884;
mod p42885;
mod p42888;
mod p42889;
mod p42890;
mod p42891;
mod p42892;
mod p42893;
mod p42894;
mod p42895;
mod p42897;
mod p42898;
mod p43105;
mod p43162;
mod p43163;
mod p43164;
mod p43165;
mod p43236;
mod p43238;
mod p468370;
mod p468371;
mod p468373;
mod p468377;
mod p49189;
mod p49191;
mod p60057;
mod p60058;
mod p60059;
mod p60060;
mod p60061;
mod p60062;
mod p60063;
mod p64061;
mod p64062;
mod p64063;
mod p64064;
mod p64065;
mod p67256;
mod p67257;
mod p67258;
mod p67259;
mod p72410;
mod p72411;
mod p72412;
mod p72413;
mod p72414;
mod p72415;
mod p72416;
mod p81301;
mod p81302;
mod p81303;
mod p84021;
mod p84512;
mod p86491;
mod p86971;
mod p87694;
mod p87946;
mod p92334;
mod p92335;
mod p92341;
mod p92342;
mod p92343;
mod p92344;
mod p92345;

use crate::entry::Entry;

/// Every problem, by number.
pub static ALL: &[Entry] = &[
    Entry::of::<p1843::Input>(),
    Entry::of::<p1844::Input>(),
    Entry::of::<p1845::Input>(),
    Entry::of::<p12906::Input>(),
    Entry::of::<p12909::Input>(),
    Entry::of::<p17676::Input>(),
    Entry::of::<p17677::Input>(),
    Entry::of::<p17678::Input>(),
    Entry::of::<p17679::Input>(),
    Entry::of::<p17680::Input>(),
    Entry::of::<p17681::Input>(),
    Entry::of::<p17682::Input>(),
    Entry::of::<p17683::Input>(),
    Entry::of::<p17684::Input>(),
    Entry::of::<p17686::Input>(),
    Entry::of::<p17687::Input>(),
    Entry::of::<p42576::Input>(),
    Entry::of::<p42577::Input>(),
    Entry::of::<p42578::Input>(),
    Entry::of::<p42579::Input>(),
    Entry::of::<p42583::Input>(),
    Entry::of::<p42584::Input>(),
    Entry::of::<p42586::Input>(),
    Entry::of::<p42587::Input>(),
    Entry::of::<p42626::Input>(),
    Entry::of::<p42627::Input>(),
    Entry::of::<p42628::Input>(),
    Entry::of::<p42746::Input>(),
    Entry::of::<p42747::Input>(),
    Entry::of::<p42748::Input>(),
    Entry::of::<p42839::Input>(),
    Entry::of::<p42840::Input>(),
    Entry::of::<p42842::Input>(),
    Entry::of::<p42860::Input>(),
    Entry::of::<p42861::Input>(),
    Entry::of::<p42862::Input>(),
    Entry::of::<p42883::Input>(),
    Entry::of::<p42884::Input>(),
    Entry::of::<p42885::Input>(),
    Entry::of::<p42888::Input>(),
    Entry::of::<p42889::Input>(),
    Entry::of::<p42890::Input>(),
    Entry::of::<p42891::Input>(),
    Entry::of::<p42892::Input>(),
    Entry::of::<p42893::Input>(),
    Entry::of::<p42894::Input>(),
    Entry::of::<p42895::Input>(),
    Entry::of::<p42897::Input>(),
    Entry::of::<p42898::Input>(),
    Entry::of::<p43105::Input>(),
    Entry::of::<p43162::Input>(),
    Entry::of::<p43163::Input>(),
    Entry::of::<p43164::Input>(),
    Entry::of::<p43165::Input>(),
    Entry::of::<p43236::Input>(),
    Entry::of::<p43238::Input>(),
    Entry::of::<p49189::Input>(),
    Entry::of::<p49191::Input>(),
    Entry::of::<p60057::Input>(),
    Entry::of::<p60058::Input>(),
    Entry::of::<p60059::Input>(),
    Entry::of::<p60060::Input>(),
    Entry::of::<p60061::Input>(),
    Entry::of::<p60062::Input>(),
    Entry::of::<p60063::Input>(),
    Entry::of::<p64061::Input>(),
    Entry::of::<p64062::Input>(),
    Entry::of::<p64063::Input>(),
    Entry::of::<p64064::Input>(),
    Entry::of::<p64065::Input>(),
    Entry::of::<p67256::Input>(),
    Entry::of::<p67257::Input>(),
    Entry::of::<p67258::Input>(),
    Entry::of::<p67259::Input>(),
    Entry::of::<p72410::Input>(),
    Entry::of::<p72411::Input>(),
    Entry::of::<p72412::Input>(),
    Entry::of::<p72413::Input>(),
    Entry::of::<p72414::Input>(),
    Entry::of::<p72415::Input>(),
    Entry::of::<p72416::Input>(),
    Entry::of::<p81301::Input>(),
    Entry::of::<p81302::Input>(),
    Entry::of::<p81303::Input>(),
    Entry::of::<p84021::Input>(),
    Entry::of::<p84512::Input>(),
    Entry::of::<p86491::Input>(),
    Entry::of::<p86971::Input>(),
    Entry::of::<p87694::Input>(),
    Entry::of::<p87946::Input>(),
    Entry::of::<p92334::Input>(),
    Entry::of::<p92335::Input>(),
    Entry::of::<p92341::Input>(),
    Entry::of::<p92342::Input>(),
    Entry::of::<p92343::Input>(),
    Entry::of::<p92344::Input>(),
    Entry::of::<p92345::Input>(),
    Entry::of::<p118666::Input>(),
    Entry::of::<p118667::Input>(),
    Entry::of::<p118668::Input>(),
    Entry::of::<p118669::Input>(),
    Entry::of::<p150364::Input>(),
    Entry::of::<p150365::Input>(),
    Entry::of::<p150366::Input>(),
    Entry::of::<p150367::Input>(),
    Entry::of::<p150368::Input>(),
    Entry::of::<p150369::Input>(),
    Entry::of::<p150370::Input>(),
    Entry::of::<p258705::Input>(),
    Entry::of::<p258707::Input>(),
    Entry::of::<p258709::Input>(),
    Entry::of::<p258711::Input>(),
    Entry::of::<p258712::Input>(),
    Entry::of::<p468370::Input>(),
    Entry::of::<p468371::Input>(),
    Entry::of::<p468373::Input>(),
    Entry::of::<p468377::Input>(),
];
