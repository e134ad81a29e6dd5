<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- Shield whoever is being hit, and stun before silencing so that the bell lands. -->
  <BehaviorTree ID="Fight_tobbin">
    <ReactiveFallback>
      <ReactiveSequence name="Ward whoever is hit">
        <PickAlly below="0.75" hit="true"/>
        <Cast skill="bronze_ward" at="ally"/>
      </ReactiveSequence>
      <ReactiveSequence name="Heal the dying">
        <PickAlly below="0.4" hit="true"/>
        <CastFor use="heal" at="ally"/>
      </ReactiveSequence>
      <ReactiveSequence name="Peal through a crowd">
        <WouldHit skill="great_peal" heroes="3"/>
        <Cast skill="great_peal"/>
      </ReactiveSequence>
      <ReactiveSequence name="Drown them out">
        <SubTree ID="WorthFighting"/>
        <ReactiveFallback>
          <ReactiveSequence name="In a gank: control first">
            <Ganking/>
            <OpenWithControl/>
          </ReactiveSequence>
          <ReactiveSequence name="Peal">
            <ReactiveFallback>
              <WouldHit skill="great_peal" heroes="2"/>
              <TargetHealthBelow share="0.6"/>
            </ReactiveFallback>
            <Cast skill="great_peal"/>
          </ReactiveSequence>
          <Cast skill="knell"/>
          <AttackTarget/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Poke skill="knell"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
