import { CompanyFeed, isHiveDesk, type DeskInfo } from 'hive-elements/opencompany';
import { HiveDeskIndicator } from 'hive-elements/react';
import { useEffect, useState } from 'react';

export function useCompany() {
  const [company, setCompany] = useState({ desks: [] as DeskInfo[], liveDesks: [] as string[] });
  useEffect(() => {
    const feed = new CompanyFeed({ host: '' });
    feed.addEventListener('change', () => setCompany({ desks: feed.desks, liveDesks: feed.liveDesks }));
    feed.start();
    return () => feed.stop();
  }, []);
  return company;
}

export function Rail({ desks, liveDesks }: ReturnType<typeof useCompany>) {
  return (
    <nav>
      {desks.map((desk) => (
        <a key={desk.id} href={`#/chat/${desk.id}`}>
          {desk.name} {isHiveDesk(desk) && <HiveDeskIndicator live={liveDesks.includes(desk.id)} />}
        </a>
      ))}
    </nav>
  );
}
