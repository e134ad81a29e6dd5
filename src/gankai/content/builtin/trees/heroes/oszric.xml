<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Sleet slows the target for the fetter, and the fetter holds it for the beam. -->
  <BehaviorTree ID="Fight_oszric">
    <ReactiveFallback>
      <ReactiveSequence name="Beam through a crowd">
        <WouldHit skill="white_line" heroes="3"/>
        <Cast skill="white_line"/>
      </ReactiveSequence>
      <ReactiveSequence name="Freeze">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: control first">
            <Ganking/>
            <OpenWithControl/>
          </ReactiveSequence>
          <Cast skill="ice_fetter"/>
          <ReactiveSequence name="Beam the held">
            <TargetHindered/>
            <TargetHealthBelow share="0.7"/>
            <Cast skill="white_line"/>
          </ReactiveSequence>
          <Cast skill="sleet"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <ReactiveSequence name="Root a diver">
        <TargetWithin distance="340"/>
        <Cast skill="ice_fetter"/>
      </ReactiveSequence>
      <Poke skill="sleet"/>
      <ReactiveSequence name="Fetter the slowed">
        <TargetHindered/>
        <Poke skill="ice_fetter"/>
      </ReactiveSequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
